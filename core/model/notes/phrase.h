#pragma once

#include "core/model/notes/savedtext.h"

namespace clgauge {

enum class Phrase {
#define PHRASE(code, english) code,
#include "core/model/notes/phrases.h"
#undef PHRASE
};

// In English, with %1 for its first argument.
const char* patternOf(Phrase phrase);

} // namespace clgauge

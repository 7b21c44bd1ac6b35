#pragma once

#include "core/model/savedtext.h"

namespace clgauge {

enum class Phrase {
#define PHRASE(code, english) code,
#include "core/model/phrases.h"
#undef PHRASE
};

// In English, with %1 for its first argument.
const char* patternOf(Phrase phrase);

} // namespace clgauge

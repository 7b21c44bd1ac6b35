#pragma once

#include "core/model/notes/phrase.h"

namespace clgauge::harness {

// Whether a device can run a test.
struct Support {
    enum class Level { Present, Unadvertised, Missing };

    Level level = Level::Present;
    SavedText feature; // What is optional in the API, if anything: "Double precision".
    SavedText reason; // Why it is missing, as a sentence.

    static Support missing(const SavedText& reason) { return {Level::Missing, {}, reason}; }
    static Support ofFeature(const SavedText& feature, bool isAdvertised)
    {
        return isAdvertised ? Support{Level::Present, feature} : missing({Phrase::NotOffered, feature});
    }
};

} // namespace clgauge::harness

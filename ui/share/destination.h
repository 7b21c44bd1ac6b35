#pragma once

#include "core/formats/text/textformat.h"
#include "core/language/language.h"
#include "ui/charts/pictures/picture.h"

namespace clgauge {

// Where a post is going, which decides its text's format and its picture's size.
struct Destination {
    const char* id;
    const char* title; // Marked with QT_TRANSLATE_NOOP("Share", ...), as is the hint.
    const char* hint;
    TextFormat format;
    int width = PictureOptions::defaultWidth;
    qint64 maxPictureBytes = 0; // 0 where no picture of ours comes near the limit.
};

const QList<Destination>& destinations();

struct ShareSettings {
    qsizetype destination = 0;
    Language language = Language::English;
    PictureOptions picture; // Its rows and title serve the text as well.

    // The title and chosen rows belong to one post, and are not remembered.
    static ShareSettings remembered();
    void remember() const;
};

} // namespace clgauge

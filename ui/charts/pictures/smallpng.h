#pragma once

#include <QImage>

namespace clgauge {

// What phpBB takes as an attachment.
inline constexpr qsizetype forumPngBytes = 256 << 10;

// An opaque PNG with a palette. Flat colours stay exact; the shades along edges are thinned until the file is under
// forumPngBytes, or until text would suffer. Qt's own conversion to a palette would shift the flat colours.
QByteArray smallPng(const QImage& image);

} // namespace clgauge

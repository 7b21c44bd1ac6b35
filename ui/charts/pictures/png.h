#pragma once

#include <QImage>

namespace clgauge {

// What phpBB takes as an attachment.
inline constexpr qsizetype forumPngBytes = 256 << 10;

// An opaque PNG with the image's own pixels or, where that would pass forumPngBytes, with a palette. Any thread may
// call it.
QByteArray encodedPng(const QImage& image);

} // namespace clgauge

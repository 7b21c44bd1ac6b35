#pragma once

#include "core/runner/conformance/judging/function.h"

namespace clgauge::conformance {

using Color = std::array<Real, 4>;

struct PixelFormat {
    enum class Encoding { Unorm, Snorm, Signed, Unsigned, Float };

    // In the order of their bits, from the lowest: "BGRA". I and L stand for intensity and luminance, and x is unused.
    QByteArray channels;
    Encoding encoding;
    QList<int> bitCounts;
    bool isSrgb = false;

    int bytes() const;
    // Channels that fill no whole bytes are read and written as one number.
    bool isPacked() const { return bitCounts[0] % 8 != 0; }
    Operand stored() const;
    // What a kernel reads and writes.
    Type colorType() const;

    Color colorAt(const QByteArray& pixels, qint64 index) const;
    Color border() const;
    // What reading may make of a pixel's exact color.
    void acceptRead(const Color& color, Results results, const Profile& profile) const;
    // What writing a color may store.
    void acceptWritten(Arguments color, Results results) const;

    // Every end of its range among random pixels.
    QByteArray hardPixels(int count) const;
    // Colors from 0 to 1 alone, which any filter can blend.
    QByteArray plainPixels(int count) const;
    Rows colorsToWrite(int count, Type type) const;
};

} // namespace clgauge::conformance

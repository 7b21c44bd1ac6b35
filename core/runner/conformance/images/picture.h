#pragma once

#include "core/runner/conformance/images/pixelformat.h"

namespace clgauge::conformance {

struct Sampling {
    enum class Addressing { None, ClampToEdge, Clamp, Repeat, MirroredRepeat };

    bool isNormalized = false;
    Addressing addressing = Addressing::None;
    bool isLinear = false;

    bool operator==(const Sampling&) const = default;
    // All that the specification defines.
    static QList<Sampling> every();
};

// An image on the host. Its functions take a coordinate of four lanes, of which the kernel uses as many as it needs.
struct Picture {
    PixelFormat format;
    QList<int> sizes; // One to three powers of two, so that coordinates are exact.
    bool isArray = false; // Then the last size is the number of layers.
    QByteArray pixels;

    int pixelCount() const;

    // Each pixel by its int coordinates.
    Function read(Type colorType, const Profile& profile) const;
    // Inside and outside, by float or int coordinates.
    Function sample(const Sampling& sampling, Type coordinateType, const Profile& profile) const;
    // Each pixel in turn, from a coordinate and a color. The results are what the pixel then holds.
    Function write(Type colorType) const;
};

// What images do with tiny numbers: unless they read a half, they may flush them.
Profile profileForImages(Profile profile);

} // namespace clgauge::conformance

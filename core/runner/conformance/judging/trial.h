#pragma once

#include "core/model/reducedcase.h"

#include <functional>

namespace clgauge::conformance {

class Tally;

// Output buffers start with this, so that a result that was never written shows.
inline constexpr char poisonByte = '\xA5';

// One launch: a kernel gets the input and leaves an output, which is then judged.
struct Trial {
    QString call; // What is tried: "pow(float3)".
    QByteArray input;
    QByteArray output; // What it starts with; zeros follow, up to outputBytes.
    qint64 outputBytes = 0;
    qint64 items = 0;
    int groupSize = 32; // It is halved until the driver takes it.
    // Set where each work-item keeps to its own part of the input and output, so that one can be run alone.
    int inputBytesPerItem = 0;
    int outputBytesPerItem = 0;
    std::optional<ReducedImage> image;
    std::function<void(const QByteArray& output, Tally& tally)> judge;
};

} // namespace clgauge::conformance

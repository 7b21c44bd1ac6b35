#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// An image of four bytes a pixel, shrunk by a bilinear filter. A size is the number of pixels that are made. The source
// has half as many again each way, and repeats six rows.
struct Resampling {
    static harness::Ladder ladder(const harness::DeviceLimits& limits, qint64 longestSide);
    static qint64 sourceSide(qint64 side) { return side * 3 / 2 + 8; }

    explicit Resampling(harness::Amount amount);

    qint64 width;
    qint64 height;
    std::vector<quint32> sourceRows;
    RoundedResults channels; // Of four rows.
};

} // namespace clgauge::problems

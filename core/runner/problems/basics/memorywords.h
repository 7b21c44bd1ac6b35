#pragma once

#include "core/runner/harness/defines.h"
#include "core/runner/harness/ladder.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// One period of what the kernels that fill memory write.
std::vector<quint32> wordsWrittenFor(quint32 seed);

// For a session to keep, so that no seed comes twice.
struct LastSeed {
    quint32 value = 0;
};

// A tile of local memory, of which a work-item sums one column an iteration.
struct LocalTile {
    static constexpr int rows = 16;

    LocalTile(const harness::Shape& shape, qint64 iterations);

    // A work-item's sum. Group sizes are powers of two.
    quint32 operator()(qint64 item) const { return sums[item & (sums.size() - 1)]; }

    std::vector<quint32> words;
    std::vector<quint32> sums;
};

// An image of four words a pixel, of which each work-group sums a strip. An amount is its width and height.
struct ImageStrips {
    static constexpr int width = 512;

    static harness::Ladder ladder(const harness::DeviceLimits& limits, qint64 longestSide, const harness::Shape& shape);
    static qint64 bytesOf(harness::Amount amount) { return 16 * amount.size * amount.iterations; }

    ImageStrips(const harness::Shape& shape, harness::Amount amount);

    // A strip's sum.
    quint32 operator()(qint64 strip) const;

    qint64 rows;
    qint64 across;
    qint64 count;
    std::vector<quint32> period = randomWords(1);
    PeriodicSums<quint32> sums{period};
};

} // namespace clgauge::problems

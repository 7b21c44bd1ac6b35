#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// A matrix of 4-bit weights times a vector, as language models do it. A weight is its nibble less 8, times the scale
// of its block. All numbers are so short that floats hold every sum exactly.
struct QuantizedProduct {
    static constexpr int columns = 4096;
    static constexpr int blockLength = 32;
    static constexpr int wordsPerRow = columns / 8;
    static constexpr int scalesPerRow = columns / blockLength;
    static constexpr int bytesPerRow = 4 * wordsPerRow + 2 * scalesPerRow;
    static constexpr int rowPeriod = 56;

    // A size is the number of rows. Only the bytes of the matrix are counted.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, 16, harness::mebibyte, {4 * wordsPerRow, 2 * scalesPerRow, 4});
    }

    static double work(harness::Amount amount) { return bytesPerRow * static_cast<double>(amount.size); }

    QuantizedProduct();

    std::vector<quint32> nibbles; // The lowest of a word comes first.
    std::vector<quint16> scales; // Halves.
    std::vector<float> x;
    std::vector<float> y;
};

} // namespace clgauge::problems

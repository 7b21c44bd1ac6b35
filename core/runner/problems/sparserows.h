#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// A sparse matrix in compressed rows, times a vector. It repeats this block of rows, each time moved along the
// diagonal.
struct SparseRows {
    static constexpr qint64 blockRows = 1024;
    static constexpr qint64 meanLength = 16;
    static constexpr qint64 blockEntries = blockRows * meanLength;

    // A size is the number of rows.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, blockRows, 16 * harness::mebibyte,
                                         {4 * meanLength, 4 * meanLength, 8, 4, 4});
    }
    static double work(harness::Amount amount) { return 2.0 * meanLength * static_cast<double>(amount.size); }

    SparseRows();

    std::vector<float> values = randomReals<float>(17, blockEntries);
    std::vector<quint32> columns = randomWords(18, blockEntries);
    std::vector<quint32> spans;
    std::vector<float> x = randomReals<float>(19, blockRows);
    RoundedResults y{std::vector<double>(blockRows), 1e-3}; // No term is smaller than 1.
};

} // namespace clgauge::problems

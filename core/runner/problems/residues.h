#pragma once

#include "core/runner/harness/ladder.h"

#include <vector>

namespace clgauge::problems {

// The data of residues.cl: one period of work-items, each with a vector of four numbers.
struct Residues {
    static constexpr int wordsPerItem = 4 * 6;
    static constexpr quint32 exponent = 0xB7E155;

    // An amount is the number of work-items, and of the exponent's bits. An item is one modular product.
    static harness::Ladder ladder(const harness::DeviceLimits& limits);
    static double work(harness::Amount amount)
    {
        return 4.0 * 3 * static_cast<double>(amount.size * amount.iterations);
    }

    explicit Residues(qint64 bits);

    std::vector<quint32> candidates;
    std::vector<quint32> results;
};

} // namespace clgauge::problems

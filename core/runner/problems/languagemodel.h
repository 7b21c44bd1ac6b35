#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::problems {

// The data of prefill.cl. All numbers are so short that floats hold every sum exactly.
struct Prefill {
    static constexpr int tokenCount = 128;
    static constexpr int tileSide = 64;
    static constexpr int wordsPerWeightBlock = 5;

    // An amount is the number of rows of weights, and of blocks in each.
    static harness::Ladder ladder(const harness::DeviceLimits& limits);
    static double work(harness::Amount amount)
    {
        return 2.0 * 32 * tokenCount * static_cast<double>(amount.size * amount.iterations);
    }

    explicit Prefill(qint64 blocks);

    std::vector<quint32> weights; // One period of rows, as are the results.
    std::vector<quint32> tokens;
    std::vector<float> results;
};

// The data of attention.cl. All queries share the keys and values.
struct Attention {
    static constexpr int headSize = 64;

    // An amount is the number of queries, and of keys. Only the two matrix products are counted.
    static harness::Ladder ladder(const harness::DeviceLimits& limits);
    static double work(harness::Amount amount)
    {
        return 4.0 * headSize * static_cast<double>(amount.size * amount.iterations);
    }

    explicit Attention(qint64 keyCount);

    std::vector<float> queries; // One period.
    std::vector<float> keys;
    std::vector<float> values;
    RoundedResults results;
};

} // namespace clgauge::problems

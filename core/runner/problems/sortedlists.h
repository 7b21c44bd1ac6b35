#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/periods.h"

#include <algorithm>

namespace clgauge::problems {

// A few lists of random keys, each to be sorted by itself.
struct SortedLists {
    static constexpr int length = 1024;

    // A size is the number of keys, of all lists together.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, 2 * length, 128 * harness::mebibyte, {4, 4});
    }

    static double work(harness::Amount amount) { return static_cast<double>(amount.size); }

    SortedLists()
    {
        for (auto list = sorted.begin(); list != sorted.end(); list += length)
            std::sort(list, list + length);
    }

    std::vector<quint32> keys = randomWords(10, 7 * length);
    std::vector<quint32> sorted = keys;
};

} // namespace clgauge::problems

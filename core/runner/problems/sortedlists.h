#pragma once

#include "core/runner/problems/periods.h"

#include <algorithm>

namespace clgauge::problems {

// A few lists of random keys, each to be sorted by itself.
struct SortedLists {
    static constexpr int length = 1024;

    SortedLists()
    {
        for (auto list = sorted.begin(); list != sorted.end(); list += length)
            std::sort(list, list + length);
    }

    std::vector<quint32> keys = randomWords(10, 7 * length);
    std::vector<quint32> sorted = keys;
};

} // namespace clgauge::problems

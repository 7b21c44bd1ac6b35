#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// Each block of work-items shares a few cells of four words, which begin with all bits set. In every round an item
// turns to the next cell, and adds its value to the first word, takes the minimum with the second, and xors the third.
// At the end it multiplies its first cell's fourth word by its last value made odd, in a loop of compare-and-swap.
struct ContendedCells {
    static constexpr int blockItems = 256;
    static constexpr int cellsPerBlock = 8;
    static constexpr int rounds = 16;
    static constexpr int updatesPerItem = 3 * rounds + 1;

    // A size is the number of work-items. An item is one atomic update.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, 512, 64 * harness::mebibyte, {4, 1});
    }

    static double work(harness::Amount amount) { return updatesPerItem * static_cast<double>(amount.size); }

    ContendedCells();

    std::vector<quint32> seeds; // An item's value takes a step of `nextValue` before each round.
    std::vector<quint32> cells;
};

// In each round, a sub-group adds up its values in three ways: once by a reduction, three times by a scan, and five
// times after a shuffle. However the device forms its sub-groups, a work-group's total is nine times that of its
// values.
struct SubGroupSums {
    static constexpr int rounds = 32;
    static constexpr int operationsPerItem = 3 * rounds;

    // A size is the number of work-items. An item is one work-item's part in one reduction, scan or shuffle.
    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        return harness::Ladder::doubling(limits, 512, 128 * harness::mebibyte, {4, 1});
    }

    static double work(harness::Amount amount) { return operationsPerItem * static_cast<double>(amount.size); }

    explicit SubGroupSums(int groupSize);

    std::vector<quint32> seeds;
    std::vector<quint32> totals; // One for each work-group.
};

} // namespace clgauge::problems

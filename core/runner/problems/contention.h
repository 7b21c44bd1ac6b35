#pragma once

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

    explicit SubGroupSums(int groupSize);

    std::vector<quint32> seeds;
    std::vector<quint32> totals; // One for each work-group.
};

} // namespace clgauge::problems

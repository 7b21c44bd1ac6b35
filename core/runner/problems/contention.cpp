#include "core/runner/problems/contention.h"

#include <algorithm>

namespace clgauge::problems {

namespace {

quint32 nextValue(quint32 value)
{
    return (value ^ value >> 15) * 0x2C1B3C6D + 1;
}

} // namespace

ContendedCells::ContendedCells()
    : seeds(randomWords(14, 31 * blockItems))
    , cells(seeds.size() / blockItems * cellsPerBlock * 4, ~0U)
{
    for (std::size_t item = 0; item < seeds.size(); ++item) {
        const auto cellIn = [&](int round) {
            return &cells[4 * (item / blockItems * cellsPerBlock + (item + round) % cellsPerBlock)];
        };
        quint32 value = seeds[item];
        for (int round = 0; round < rounds; ++round) {
            value = nextValue(value);
            quint32* cell = cellIn(round);
            cell[0] += value;
            cell[1] = std::min(cell[1], value);
            cell[2] ^= value;
        }
        cellIn(0)[3] *= value | 1;
    }
}

SubGroupSums::SubGroupSums(int groupSize)
    : seeds(randomWords(15, 31 * groupSize))
    , totals(31)
{
    for (std::size_t item = 0; item < seeds.size(); ++item) {
        quint32 value = seeds[item];
        for (int round = 0; round < rounds; ++round) {
            value = nextValue(value);
            totals[item / groupSize] += 9 * value;
        }
    }
}

} // namespace clgauge::problems

#pragma once

#include <QList>

#include <algorithm>
#include <numeric>

namespace clgauge::harness {

// What shapes and sizes must keep within, under any API.
struct DeviceLimits {
    bool isCpu = false;
    int computeUnits = 1;
    qint64 maxGroupSize = 1;
    qint64 localBytes = 0;
    qint64 maxAllocation = 0;
    // For all allocations together: a quarter of memory that is shared with the host, half of a card's own.
    qint64 memoryBudget = 0;
    qint64 memoryBytes = 0;
    bool hasOwnMemory = false;

    // Whether one test may have buffers of these sizes. Half of the budget is left for what other tests keep.
    bool fits(const QList<qint64>& bufferBytes) const
    {
        return std::ranges::all_of(bufferBytes, [this](qint64 bytes) { return bytes <= maxAllocation; })
               && std::reduce(bufferBytes.begin(), bufferBytes.end()) <= memoryBudget / 2;
    }
};

} // namespace clgauge::harness

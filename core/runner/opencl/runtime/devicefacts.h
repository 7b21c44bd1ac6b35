#pragma once

#include "core/runner/opencl/runtime/cl.h"

#include <QStringList>
#include <QVersionNumber>

namespace clgauge::opencl {

// What benchmarks may base their choices on. A device's name is left out on purpose.
struct DeviceFacts {
    QVersionNumber version;
    QStringList extensions;
    bool isCpu = false;
    bool hasCompiler = false;
    bool hasDoubles = false;
    bool hasHalves = false;
    bool hasInt64 = false;
    bool hasImages = false;
    int nvidiaComputeCapability = 0; // 90 for 9.0. Only a driver that takes inline PTX has one.
    int computeUnits = 1;
    qint64 maxGroupSize = 1;
    qint64 localBytes = 0;
    qint64 maxImageSide = 0;
    qint64 maxAllocation = 0;
    // For all allocations together: a quarter of memory that is shared with the host, half of a card's own.
    qint64 memoryBudget = 0;

    static DeviceFacts of(const cl::Device& device);

    // Whether one test may have buffers of these sizes. Half of the budget is left for what other tests keep.
    bool fits(const QList<qint64>& bufferBytes) const;
};

} // namespace clgauge::opencl

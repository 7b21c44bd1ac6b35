#pragma once

#include "core/protocol/stress.h"
#include "core/runner/harness/devicelimits.h"

namespace clgauge::problems {

// How much of a device's memory a stability test takes, in pieces of one size.
struct MemoryPlan {
    qint64 pieceBytes = 0;
    int pieces = 0;
    MemoryCoverage coverage; // With nothing covered yet.

    // `budget` is what the driver still allows, if it tells.
    static MemoryPlan of(const harness::DeviceLimits& limits, const protocol::Stress& request,
                         std::optional<qint64> budget, qint64 hostFreeBytes);
};

} // namespace clgauge::problems

#pragma once

#include "core/model/stability.h"

namespace clgauge::protocol {

// One short step of a stability test. A runner's first step of each test prepares it, and does no more.
struct Stress {
    double seconds = 0;
    double duty = 1; // The share of that time in which the card works.
    double restSeconds = 0; // It is left idle for so long first.
    bool beginsPhase = false; // The pieces of memory are timed again, and the card's counters read.
    qint64 memoryLimitBytes = 0;
    std::optional<qint64> freeBytes; // Of the card, as the system tells. The runner fills it in.
};

struct Stressed {
    double work = 0; // Bytes or operations.
    double seconds = 0;
    double checkedWork = 0; // Bytes that are written count once they have been read.
    QList<StabilityFault> faults;
    std::optional<MemoryCoverage> memory;
    std::optional<CardCounters> counters; // Since the card's own beginning.
};

} // namespace clgauge::protocol

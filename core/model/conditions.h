#pragma once

#include "core/model/sensorsample.h"

#include <algorithm>
#include <cmath>

namespace clgauge {

// The seconds that a fixed amount of work took on each of the host's cores.
struct HostControl {
    double arithmetic = 0;
    double memory = 0;
    QJsonObject unknown;
};

// What could have disturbed one reading. Shares run from 0 to 1.
struct Conditions {
    std::optional<double> clockMhz;
    std::optional<double> memoryClockMhz;
    std::optional<double> celsius;
    QList<Throttle> throttles;
    double otherLoad = 0; // The share of the card's time that other programs took.
    qint64 otherBytes = 0; // What they held of its memory.
    bool lackedMemory = false; // The driver refused memory that the test asked for.
    double waitShare = 0; // The share of the median sample in which our threads waited for a core.
    double hostLoad = 0; // The share of the host's cores that other programs took.
    double stolenShare = 0; // The share of the host's cores that a hypervisor took.
    std::optional<HostControl> control; // Only a CPU device has one.
    std::optional<double> watts; // Only a stability test's work lasts long enough for that.
    QJsonObject unknown;
};

// Three decimals tell all, and keep files small.
inline double savedShare(double share)
{
    return std::round(std::clamp(share, 0.0, 1.0) * 1000) / 1000;
}

} // namespace clgauge

#pragma once

#include "core/model/neighbour.h"
#include "core/model/run.h"

namespace clgauge {

// A run's sensor samples, in which a power limit that nobody has lowered is no throttling. A sound card runs at it all
// day.
QList<SensorSample> samplesWithoutUsualLimit(const Run& run);

// The shares of those samples in which something held the device back. A stray sample counts as none.
struct Disturbance {
    double throttled = 0;
    QList<Throttle> causes;
    double otherLoad = 0;
};

Disturbance disturbanceOf(const Run& run);

// The programs that would cost a run on this device its verdicts, one for each name and the worst first. Each keeps
// only the figures that matter.
QList<Neighbour> inTheWay(const QList<Neighbour>& neighbours, const DeviceDescription& device);

QString displayName(Throttle throttle);

} // namespace clgauge

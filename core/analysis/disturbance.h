#pragma once

#include "core/model/sensorsample.h"

namespace clgauge {

// The shares of a run's sensor samples in which something held the device back. A stray sample counts as none.
struct Disturbance {
    double throttled = 0;
    QList<Throttle> causes;
    double otherLoad = 0;
};

Disturbance disturbanceOf(const QList<SensorSample>& samples);

QString displayName(Throttle throttle);

} // namespace clgauge

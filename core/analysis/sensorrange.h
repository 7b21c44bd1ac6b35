#pragma once

#include "core/model/sensorsample.h"

namespace clgauge {

using SensorField = std::optional<double> SensorSample::*;

struct SensorRange {
    double lowest = 0;
    double mean = 0;
    double highest = 0;

    // Nothing if no sample has this field.
    static std::optional<SensorRange> of(const QList<SensorSample>& samples, SensorField field);
};

} // namespace clgauge

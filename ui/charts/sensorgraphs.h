#pragma once

#include "core/model/sensorsample.h"
#include "ui/charts/sheet.h"

namespace clgauge {

using SensorRuns = QList<QList<SensorSample>>;

bool hasSensorReadings(const SensorRuns& runs);
// Clock, temperature and power over time, side by side, shaded where the device was throttled or shared. Several runs
// are overlaid, each in its colour; a single one gets its lowest, mean and highest reading.
void addSensorGraphs(Sheet& sheet, const SensorRuns& runs, double height);

} // namespace clgauge

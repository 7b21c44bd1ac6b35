#pragma once

#include "core/model/sensorsample.h"
#include "core/report/gauge.h"
#include "ui/charts/sheet.h"

namespace clgauge {

using SensorRuns = QList<QList<SensorSample>>;

bool hasSensorReadings(const SensorRuns& runs, const QList<Gauge>& gauges = Gauge::all());
// Clock, temperature and power over time, side by side, shaded where the device was throttled or shared. Several runs
// are overlaid, each in its colour; a single one gets its lowest, mean and highest reading.
void addSensorGraphs(Sheet& sheet, const SensorRuns& runs, double height, const QList<Gauge>& wanted = Gauge::all());
// Rates and sensors as bare curves from zero, for where there is no room for axes.
void addSparklines(Sheet& sheet, const QList<SensorSample>& samples, double height);
// A stability test's rates, and below them its sensors.
void addStabilityGraphs(Sheet& sheet, const SensorRuns& runs, double height);

} // namespace clgauge

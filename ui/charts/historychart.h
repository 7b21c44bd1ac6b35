#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// A dot with its spread for each run, in a band for each driver. Each dot is a region, with its run's id. Returns
// whether the bands are numbered, because their names did not fit.
bool addHistoryChart(Sheet& sheet, const ReportHistory& history, double height);

} // namespace clgauge

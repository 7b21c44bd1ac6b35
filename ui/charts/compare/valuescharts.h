#pragma once

#include "ui/charts/compare/chartrow.h"

namespace clgauge {

// Bars from zero, one a run, in a chart for each group of tests and unit.
void addValuesCharts(Sheet& sheet, const QList<ChartRow>& rows);

} // namespace clgauge

#pragma once

#include "ui/charts/compare/chartrow.h"

namespace clgauge {

// Bars from zero, one a run, in a chart for each group of tests and unit. They are in the catalog's order.
QList<Line> valuesLines(const Sheet& sheet, const Results& results, ChartDetail detail);

} // namespace clgauge

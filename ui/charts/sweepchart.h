#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// The runs' curves on logarithmic axes, with the changed ranges shaded, and named below.
void addSweepChart(Sheet& sheet, const ReportSweep& sweep);

} // namespace clgauge

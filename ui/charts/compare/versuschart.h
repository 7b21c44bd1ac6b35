#pragma once

#include "ui/charts/compare/chartrow.h"

namespace clgauge {

// For different devices. Each row has a bar for each, on a scale of its own, and the ratio beside those that are ahead.
// Returns the height of the heads, which name the devices.
double addVersusChart(Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows, ChartDetail detail);

} // namespace clgauge

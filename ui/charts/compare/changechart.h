#pragma once

#include "ui/charts/compare/chartrow.h"

namespace clgauge {

// For two runs. Each row has the values, a bar for the change with its interval over the noise band, and the verdict in
// words. Left is worse. Returns the height of the heads.
double addChangeChart(Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows, ChartDetail detail);

} // namespace clgauge

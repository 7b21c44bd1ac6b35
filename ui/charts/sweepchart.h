#pragma once

#include "core/report/results.h"
#include "ui/charts/lines.h"

namespace clgauge {

// A line for each of the results' sweeps. It has the runs' curves on logarithmic axes, with the changed ranges shaded,
// and named below.
QList<Line> sweepLines(const QList<RowGroup>& sweeps);

} // namespace clgauge

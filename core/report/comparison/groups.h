#pragma once

#include "core/report/report.h"

namespace clgauge {

// The report's rows and sweeps as groups, worst first.
QList<RowGroup> groupsOf(const Report& report);
RowGroup groupOf(const ReportSweep& sweep);

// How many groups have each outcome in any run. A group may count for several.
QList<OutcomeCount> countsOf(const QList<RowGroup>& groups);
// The same for one run.
QList<OutcomeCount> countsOf(const QList<RowGroup>& groups, qsizetype run, bool isRetest);

} // namespace clgauge

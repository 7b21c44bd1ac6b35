#pragma once

#include "core/formats/text/table.h"
#include "core/report/report.h"

namespace clgauge {

// The rows of CSV and JSON for reports of one kind. Scripts depend on these
// columns: add to their end, but never rename or reorder them.
Table recordsOf(const QList<Report>& reports);

// The data of these charts: a row for each bar, in the test's own unit.
Table recordsOfBars(const Results& results, const QList<Row>& rows);

} // namespace clgauge

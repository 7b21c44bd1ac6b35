#pragma once

#include "core/catalog/catalog.h"
#include "core/report/report.h"

namespace clgauge {

// A row for each test of any run, in the catalog's order.
QList<ReportRow> metricRows(const QList<Run>& runs, const QList<RunSummary>& summaries, const Catalog& catalog);

// Lower sorts first. What changed comes before what may have, and that before what did not.
std::pair<int, double> severityOf(const ReportRow& row);
// The highest in a family is its best width: the earliest run's, among the widths that the most runs have a value for.
std::tuple<qsizetype, qsizetype, double> widthMerit(const ReportRow& row);

} // namespace clgauge

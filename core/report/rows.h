#pragma once

#include "core/catalog/catalog.h"
#include "core/report/report.h"

namespace clgauge {

// A row for each test of any run, in the catalog's order.
QList<ReportRow> metricRows(const QList<Run>& runs, const Catalog& catalog);

void sortWorstFirst(QList<ReportRow>& rows);

} // namespace clgauge

#pragma once

#include "core/analysis/runsummary.h"
#include "core/catalog/catalog.h"
#include "core/report/report.h"

namespace clgauge {

// A report for the public is made of anonymized runs.
enum class Audience { Owner, Public };

// The first run is the baseline, and each other is compared with it. Throws an Error if there is none. Charts have
// colours for maxReportRuns; text has no limit.
Report buildReport(QList<Run> runs, const Catalog& catalog, Audience audience = Audience::Owner);

// The specifications of a run's device, for the public.
Report buildDeviceReport(const Run& run);

// One test across the runs of one card, in any order.
Report buildHistoryReport(const QList<RunSummary>& runs, const QString& testId, const Catalog& catalog,
                          Audience audience = Audience::Owner);

// Every test across the drivers of one card.
Report buildHeatMapReport(const QList<RunSummary>& runs, const Catalog& catalog, Audience audience = Audience::Owner);

} // namespace clgauge

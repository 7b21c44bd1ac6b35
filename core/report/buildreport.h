#pragma once

#include "core/report/report.h"

namespace clgauge {

// A report for the public is made of anonymized runs.
enum class Audience { Owner, Public };

// The first run is the baseline, and each other is compared with it. Throws an Error if there is none. Charts have
// colours for maxReportRuns; text has no limit. `cardNames` may have what the owner calls each run's card.
Report buildReport(QList<Run> runs, const Catalog& catalog, Audience audience = Audience::Owner,
                   const QStringList& cardNames = {}, const QList<BarChoice>& bars = {});

// The verdicts alone, whether or not the runs are of one card.
Comparison compare(const QList<Run>& runs, const Catalog& catalog);

// The specifications of a run's device, for the public.
Report buildDeviceReport(const Run& run);

// One test across the runs of one card, in any order.
Report buildHistoryReport(const QList<RunSummary>& runs, const QString& testId, const Catalog& catalog,
                          Audience audience = Audience::Owner);

// Every test across the drivers of one card.
Report buildHeatMapReport(const QList<RunSummary>& runs, const Catalog& catalog, Audience audience = Audience::Owner);

} // namespace clgauge

#pragma once

#include "core/analysis/verdict.h"
#include "core/model/runsummary.h"

namespace clgauge {

struct TimelineEntry {
    const RunSummary* run = nullptr;
    const TestSummary* test = nullptr;
};

// One driver's runs of a test, oldest first.
struct DriverEra {
    QList<TimelineEntry> entries;
    TimelineEntry representative; // The latest of the best: fit for a verdict, and then completed.
    std::optional<Judgement> judgement; // Against the reference era, which has none.
    qsizetype reference = 0;
};

struct Timeline {
    QList<DriverEra> eras; // In the order in which the drivers were first measured.
    std::optional<qsizetype> firstChanged;
};

// Each driver is judged against the earliest one that allows a verdict, so that small steps add up. The result points
// into the runs.
Timeline timelineOf(const QList<RunSummary>& runs, const QString& testId);

} // namespace clgauge

#pragma once

#include "core/analysis/conclusion.h"
#include "core/analysis/runsummary.h"

namespace clgauge {

struct TimelineEntry {
    const RunSummary* run = nullptr;
    const TestSummary* test = nullptr;
};

// One driver's runs of a test, oldest first.
struct DriverEra {
    qsizetype driver = 0; // A position in Timelines::drivers.
    QList<TimelineEntry> entries;
    TimelineEntry representative; // The latest of the best: fit for a verdict, and then completed.

    // Against the last era of its API before it that allows a verdict. An API's first era has neither conclusion.
    std::optional<Conclusion> step;
    qsizetype previous = 0;
    // Against its API's earliest era that allows a verdict, so that small steps add up.
    std::optional<Conclusion> sinceFirst;
    qsizetype first = 0;

    // The era before the test got worse, for as long as it stays so and at the step that undoes that.
    std::optional<qsizetype> lastGood;
    bool hasRecovered = false;

    Api api() const { return representative.run->driver.api; }
};

struct Timeline {
    QString testId;
    QList<DriverEra> eras;
    std::optional<qsizetype> firstChanged; // By `sinceFirst`.
    std::optional<qsizetype> lastChanged; // By `step`.
};

// All of it points into the runs.
struct Timelines {
    // The latest run of each, in the order in which they were first measured. An undated one goes by its version.
    QList<const RunSummary*> drivers;
    QList<Timeline> tests;

    // With a test's id, that test alone.
    static Timelines of(const QList<RunSummary>& runs, const QString& onlyTestId = {});
};

} // namespace clgauge

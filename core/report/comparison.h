#pragma once

#include "core/report/results.h"

namespace clgauge {

// Runs of which each is judged against the first.
struct Comparison : Results {
    QList<StandingCount> counts; // Of the groups, over all runs. A group may count for several.
    bool isShort = false; // It has been narrowed to what changed.

    static Comparison of(const Results& results);

    // These are of every test, however the groups are narrowed.
    bool hasSlowerOrBroken() const;
    // Whether a test that has a value in the baseline is unclear, or has no verdict.
    bool leavesOpen() const;
    // Whether every run is of the baseline's API, and has a test in common with it.
    bool isOfLikeWithLike() const;

    // What the machine or the clock explains.
    QStringList causes() const;
    // The runs' summaries, which name their run if there are several.
    QStringList summaries() const;
    // The run that fared worst and, of several such, the last.
    qsizetype worstRun() const;
    // Of those after the baseline, the one with the latest driver and, of several such, the worst.
    qsizetype newestRun() const;
    // "590.44 against 535.183: 1 slower, 3 faster, 60 unchanged."
    QString lead() const;
};

// Why these groups show changes without a verdict: "too few passes, different tools". With a run, in that one alone.
QString whyNoVerdict(const QList<RowGroup>& groups, std::optional<qsizetype> run = {});

} // namespace clgauge

#pragma once

#include "core/analysis/changedranges.h"
#include "core/analysis/conclusion.h"
#include "core/analysis/differences.h"
#include "core/analysis/disturbance.h"
#include "core/analysis/peakshare.h"
#include "core/catalog/catalog.h"
#include "core/report/counts.h"

#include <memory>

namespace clgauge {

// Runs side by side, test by test. Texts are translated and formatted for the translator and the default QLocale of the
// moment of building. Each is one line without control characters, but none is escaped.

inline constexpr int maxReportRuns = 16;

// What the user has made of a run's bars.
struct BarChoice {
    QString name; // In place of the driver's or the card's.
    std::optional<int> place; // Without one, cards are sorted by result and drivers by version.
    bool isHighlighted = false;

    QString nameOr(const QString& usual) const;
};

struct ReportRun {
    RunSummary header;
    QString tag; // For column heads: "Before" and "After", or else the driver's or the card's name.
    QString barName; // The tag, but never "Before" or "After".
    QString name; // The driver and the label, with the card, tool or build where the runs need telling apart.
    QString details; // "clgauge 1.0.0, 7 passes, 2026-12-25 11:43"
    QList<Fact> system;
    QList<SensorSample> sensors;
    Disturbance disturbance;
    BarChoice bars;
    // These two are of a comparison's groups, against the baseline.
    QList<StandingCount> counts;
    QString summary;
};

// One test in one run. Its value is absent if it has another unit than its row.
struct ReportCell : Conclusion {
    std::optional<TestResult> result; // With its passes, shapes and logs.
    qsizetype positionInRun = 0;
    QString text; // The value in the row's display unit, or the status, or a dash.
    QString note; // The reading's own. A sweep has "up to 18% slower from 4 MiB to 32 MiB", or its extremes.
    std::optional<PeakShare> peak;
    QString words; // "12% slower", "within ±3%", or between cards the lead over the runner-up.
    QString remark; // Sentences on why there is no verdict, why it failed, or a hidden shape.
    QString explanation; // A short line for below the row.
    QList<ChangedRange> ranges; // Of a sweep.
};

struct ReportRow : TestLineOf<ReportCell> {
    QString title; // "Memory read ×4"
    QString familyTitle; // "Memory read"
    QString description;
    DisplayUnit display;
    qsizetype position = 0; // Among Results::tests.
    bool isBestWidth = false; // A test without widths is its own best.
    bool isSweep = false; // It stands for all of a sweep's points.
    // These two rank different cards.
    std::optional<qsizetype> leader;
    QString lead; // "RTX 4090, 3.4×"

    // A conformance test's figure is a count, which deserves no bar.
    bool hasPace() const { return !unit.isOfConformance(); }
    // Whether several runs have a speed for it.
    bool isShared() const;
    // With its unit.
    QString figure(qsizetype run) const;
};

// Each row exists once, however many groups and excerpts have it.
using Row = std::shared_ptr<const ReportRow>;

// What is shown as one row and counted as one test. See Fold.
struct RowGroup {
    Row row;
    QString title; // "fp64, all widths"
    QList<Row> others; // The other widths, or a sweep's points.

    static RowGroup of(const Row& lone) { return {lone, lone->title}; }
    QString titleOf(const ReportRow& other) const;
};

struct Results {
    QList<ReportRun> runs;
    QList<Row> tests; // All of them, in the catalog's order.
    QList<RowGroup> groups; // What is shown. A report that is narrowed has only some.
    bool areOfOneCard = true;

    // The tests stand side by side, and are neither judged nor grouped. `names` is as for runTags().
    static Results of(const QList<Run>& runs, const Catalog& catalog, bool ofOneCard, const QStringList& names = {});

    // One for each run, as far as they go.
    void applyBarChoices(const QList<BarChoice>& choices);
    // Groups the tests by what became of them, the worst first.
    void groupByChange();

    // The row of a group or a test. Null if there is none.
    Row find(const QString& id) const;
    QList<RowGroup> groupsButSweeps() const;
    QList<RowGroup> sweeps() const; // In the catalog's order.
    // Each test of the groups as a group of its own, the worst first. The sweeps follow, whole.
    QList<RowGroup> unfolded() const;
};

QList<TestLine> linesOf(const QList<Row>& rows);

} // namespace clgauge

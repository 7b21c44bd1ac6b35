#pragma once

#include "core/analysis/changedranges.h"
#include "core/analysis/differences.h"
#include "core/analysis/disturbance.h"
#include "core/analysis/peakshare.h"
#include "core/report/comparison/outcome.h"
#include "core/report/history.h"
#include "core/report/overview/overview.h"

// What a chart, a table or a post shows, as plain data. Texts are translated and formatted for the translator and the
// default QLocale of the moment of building. Each is one line without control characters, but none is escaped.
namespace clgauge {

inline constexpr int maxReportRuns = 8;

struct ReportRun {
    RunHeader header; // As saved, for formats that programs read.
    QString tag; // Short, for column heads: "Before" and "After", else the driver's or the device's name.
    QString name; // The driver and the label, with the device, tool or build where the runs need telling apart.
    QString details; // "clgauge 1.0.0, 7 passes, 2026-12-25 11:43"
    int passesMade = 0;
    QList<Fact> system;
    QList<SensorSample> sensors;
    Disturbance disturbance;
    double startCelsius = 0;
    QList<OutcomeCount> counts; // Of the report's groups, against the baseline.
};

// One test in one run.
struct ReportCell {
    std::optional<TestResult> result; // With its passes, shapes and logs; absent if the run did not include the test.
    std::optional<double> value; // In the row's unit.
    QString text; // The value in the row's display unit, or the status, or a dash.
    QString note; // The reading's own.
    std::optional<PeakShare> peak;

    // Against the baseline, so not set in the first cell.
    Judgement judgement;
    QString words; // "12% slower", "within ±3%", "35% longer", "+12%, different tools"
    QString remark; // Sentences: why there is no verdict, the reason for a failure, a hidden shape.
    QString explanation; // A short line for below the row: why it failed, or what else lies behind the change.
    bool hidesShape = false;
    bool hasOldFaults = false; // It fails the same functions as the baseline, which is no news.

    Status status() const { return result ? result->status() : Status::Cancelled; }
    bool hasFailed() const { return isFailure(status()); }
    Outcome outcome() const;
    // Of the change, the same for twice as fast and for half as fast.
    double magnitude() const;
};

struct ReportRow {
    QString id;
    QString title; // "Memory read ×4"
    QString familyTitle; // "Memory read"
    QString description;
    Unit unit;
    DisplayUnit display;
    QList<ReportCell> cells; // One a run.
    qsizetype position = 0; // In Report::metrics.
    bool isBestWidth = false; // Stands for its family; also true of a test without widths.
    bool hasPace = true; // False of a test that only checks results, whose figure deserves no bar.

    // Between different devices. There a cell's words are its ratio to the slowest, if it is clearly ahead of that.
    std::optional<qsizetype> leader; // The fastest run.
    QString standing; // "RTX 4090, 3.4×"

    // The verdict that sorts first among the runs after the baseline.
    Verdict worstVerdict() const;
    // Changed, failed by more than old faults, or hiding a slower shape.
    bool isNotable() const;
    // The first among the runs after the baseline.
    Outcome outcome() const;
    // In any of those runs; but a row is unchanged, or not compared, only if it is nothing else.
    bool has(Outcome wanted) const;
    // Whether a comparison has nothing to say of it.
    bool isQuiet() const { return outcome() >= Outcome::Unchanged && !isNotable(); }
    // With its unit.
    QString figure(qsizetype run) const;
};

// What is shown as one row and counted as one test: the widths of a family that moved together, or a sweep.
struct RowGroup {
    ReportRow row; // The best of the widths; between different devices, each one's best.
    QString title; // "fp64, all widths"
    QList<ReportRow> others; // The other widths, or the sweep's points.
    bool isSweep = false;

    // The row under the group's title.
    ReportRow folded() const;
};

// The points of one sweep, as a curve a run.
struct ReportSweep {
    QString id; // "sweep.latency"
    QString title;
    QString description;
    Unit unit;
    QList<ReportRow> points; // By size; metric::sweepPoint() of an id gives it.

    // One entry a run.
    QList<QList<ChangedRange>> ranges;
    QList<Verdict> verdicts;
    QStringList words; // "up to 18% slower from 4 MiB to 32 MiB"; for the baseline, its extremes.
};

struct Report {
    QString title; // The device, or the devices.
    QString subtitle; // The driver, or the drivers, in few words.
    QList<ReportRun> runs; // The first is the baseline.
    QStringList causes; // What the machine or the clock explains. These lead the page.
    QStringList summary; // One line, or with more than two runs one for each after the baseline.
    QStringList alsoChanged; // Whole lines, likewise: "Also changed: kernel 6.8 → 6.11".
    QString methodNote; // Between different devices.
    QStringList warnings;
    QStringList system; // One line, or one a run where the runs are of different computers.
    QStringList commands; // Those of the runs, without repeats.

    QList<ReportRow> rows; // Worst first, or for one run in the catalog's order. Without the points of sweeps.
    QList<ReportSweep> sweeps;
    QList<RowGroup> groups; // Of the rows and sweeps, likewise.
    QList<OutcomeCount> counts; // Of the groups, over all runs.
    QList<ReportRow> metrics; // Every test, the points of sweeps too, in the catalog's order; never narrowed.
    QString leftOut; // After narrowed(): "Rows left out: 37 (other vector widths)."
    bool isShort = false; // Narrowed to what changed.
    bool isVersus = false; // Of different devices. Only the metrics have verdicts then, and rows are of shared tests.

    std::optional<Overview> overview; // Of a single run.
    QList<Fact> specifications; // Of its device. A report on a device alone has these and no runs.
    std::optional<ReportHistory> history; // If set, there are no runs, rows, sweeps or metrics.
    std::optional<ReportHeatMap> heatMap; // Likewise.

    bool isComparison() const { return runs.size() > 1; }
    bool hasSlowerOrBroken() const;
};

} // namespace clgauge

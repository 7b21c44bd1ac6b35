#pragma once

#include "core/report/results.h"
#include "core/report/table.h"

namespace clgauge {

struct Bar {
    qsizetype run = 0;
    QString name;
    double value = 0; // In the ranking's unit, and 0 where the figure is a status.
    std::optional<double> margin; // See marginOf().
    QString figure;
    QString words; // "12% slower", "60%"
    Verdict verdict = Verdict::None;
    bool hasFailed = false;
    bool isHighlighted = false;
};

// One test, or one mean, with a named bar for each run: what a review's chart shows.
struct Ranking {
    QString id;
    QString title;
    DisplayUnit display;
    QString direction; // "higher is better"
    QString brief; // For a column's head: the unit, or how many tests a mean has.
    QString against; // What the bars' words refer to.
    QString remark; // Why there is no verdict.
    QList<Bar> bars; // From the top down.
    bool isOfCards = false;

    static Ranking of(const Results& results, const ReportRow& row);

    const Bar& barOf(qsizetype run) const;
};

// Whether a chart of this row would tell anything: several runs have a speed, or it has broken or been fixed.
bool deservesChart(const ReportRow& row);

// A geometric mean for each section of the catalog, over the tests that all runs share.
struct Means {
    QString title; // It says what they are against.
    QList<Ranking> sections; // Their bars have one order, and none is the baseline's. There may be none.
    QString failures; // The tests that failed in any run, which no mean can show.
    QString leftOut; // The other tests that are in none, and why.

    static Means of(const Results& results);
    ReportTable table() const;
};

} // namespace clgauge

#pragma once

#include "core/analysis/conclusion.h"

namespace clgauge {

// Tests of one family that are shown as one row, and counted as one test. Numbers are positions among the given lines.
struct Fold {
    QList<qsizetype> members; // In the order given, but a sweep's by their size.
    qsizetype lead = 0; // The best width, or the point of a sweep that fared worst.
    QList<qsizetype> shown; // Whose cell stands for the fold, in each run.
    bool isWholeFamily = true;
    bool isSweep = false;
    TestLine line; // Made of those cells.
};

// The widths of a family, or the layouts of a routine, share a fold if they moved together: if in every run they have
// the same standing and status, and their changes lie within the floor of each other. A sweep is one fold, and fares as
// its worst point does. A program's kernels that have not changed share one too. The worst fold comes first.
QList<Fold> foldByChange(const QList<TestLine>& lines);

// Cards differ in the width that suits them, so here a family is one fold, which shows each card's best. The folds
// keep the lines' order.
QList<Fold> foldByBestWidths(const QList<TestLine>& lines);

// Each family's best width: the earliest run's fastest, among the widths that the most runs have a value for.
QSet<QString> bestWidths(const QList<TestLine>& lines);

// The same among results of one run. Null if there are none.
const TestResult* bestOf(const QList<const TestResult*>& results);

} // namespace clgauge

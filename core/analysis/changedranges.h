#pragma once

#include "core/analysis/verdict.h"

namespace clgauge {

// Neighbouring points of a sweep that changed in one way.
struct ChangedRange {
    qsizetype first = 0; // Positions among the points.
    qsizetype last = 0;
    Verdict verdict = Verdict::None;
    double largestChange = 0; // 0 for Broken and Fixed.
};

// The points are in the order of their sizes. One unclear point that leans the same way does not split a range.
QList<ChangedRange> changedRanges(const QList<Judgement>& points);

} // namespace clgauge

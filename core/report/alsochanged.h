#pragma once

#include "core/report/report.h"

namespace clgauge {

// What differs from the baseline besides the figures: "Also changed: lost cl_khr_gl_event, kernel 6.8 → 6.11". Runs
// that differ from it in the same way share a line.
QStringList alsoChangedLines(const QList<Run>& runs, const Comparison& comparison);

// One such line in few words, that of the newest run if it has one: the first differences, which are those that matter
// most, and how many extensions came and went. Empty if there is nothing.
QString alsoChangedInBrief(const QList<Run>& runs, const Comparison& comparison);

} // namespace clgauge

#pragma once

#include "core/report/report.h"

namespace clgauge {

// What differs from the baseline besides the figures: "Also changed: lost cl_khr_gl_event, kernel 6.8 → 6.11". Runs
// that differ from it in the same way share a line.
QStringList alsoChangedLines(const QList<Run>& runs, const QStringList& tags);

} // namespace clgauge

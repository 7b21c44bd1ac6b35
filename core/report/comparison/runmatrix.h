#pragma once

#include "core/report/matrix.h"
#include "core/report/report.h"

namespace clgauge {

// The rows against the runs after the baseline. With `showsBaseline`, a first column has the baseline's figures.
Matrix matrixOf(const QList<ReportRun>& runs, const QList<ReportRow>& rows, bool showsBaseline);

} // namespace clgauge

#pragma once

#include "core/report/report.h"

namespace clgauge {

// Positions among a report's rows.
struct Branch {
    qsizetype row = 0;
    QList<qsizetype> children;
};

// The rows of a default post, in their order, with each best width opening to its family's remaining widths.
QList<Branch> outlineOf(const QList<ReportRow>& rows);

} // namespace clgauge

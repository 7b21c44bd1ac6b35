#pragma once

#include "core/report/columns.h"
#include "core/report/rowchoice.h"

namespace clgauge::test {

// The rows that are shown, but for sweeps, under the titles that they are shown with.
inline QList<ReportRow> shownRows(const Report& report)
{
    QList<ReportRow> rows;
    for (const RowGroup& group : report.as<Results>()->groupsButSweeps())
        rows.emplaceBack(*group.row).title = group.title;
    return rows;
}

inline QList<ReportRow> allRows(const Report& report)
{
    return shownRows(narrowed(report, {RowChoice::All}));
}

} // namespace clgauge::test

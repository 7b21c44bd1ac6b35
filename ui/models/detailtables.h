#pragma once

#include "core/report/results.h"
#include "core/report/table.h"

#include <QCoreApplication>

namespace clgauge {

// The figures behind a selected row's charts, with a column for each run.
class DetailTables
{
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    static ReportTable passes(const QList<ReportRun>& runs, const ReportRow& row);
    static ReportTable shapes(const QList<ReportRun>& runs, const ReportRow& row);
    static ReportTable points(const QList<ReportRun>& runs, const RowGroup& sweep);
    static ReportTable sensors(const QList<ReportRun>& runs);
    // Each run's notes and logs, without repeats.
    static QString log(const QList<ReportRun>& runs, const ReportRow& row);

private:
    static ReportTable headed(const QString& firstTitle, const QList<ReportRun>& runs);
};

} // namespace clgauge

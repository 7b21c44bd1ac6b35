#pragma once

#include "core/report/report.h"

#include <QCoreApplication>

namespace clgauge {

class Catalog;

// Card against card: ratios in place of verdicts, since there is no before and after.
class Versus
{
    Q_DECLARE_TR_FUNCTIONS(Versus)

public:
    // From the report's runs and metrics, fills its rows, groups, sweeps, summary and note on methods.
    static void fill(Report& report, const Catalog& catalog);

private:
    static void rank(ReportRow& row, const QList<ReportRun>& runs);
    static RowGroup bestOf(const QList<ReportRow>& family, const QList<ReportRun>& runs);
    static QString summary(const Report& report);
    static QString methodNote(const Report& report);
};

} // namespace clgauge

#pragma once

#include "core/report/report.h"

#include <QCoreApplication>

namespace clgauge {

// The lines above a report's rows.
class Summary
{
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    static QStringList lines(const Report& report);
    static QStringList causes(const Report& report);
    static QStringList warnings(const Report& report);

private:
    static QString ofRun(const Report& report);
    static QString ofComparison(const Report& report, qsizetype run);
    static QString extreme(const Report& report, qsizetype run);
    static QStringList methodWarnings(const Report& report);
    static QStringList runWarnings(const ReportRun& run, bool isBaseline);
    static QString tagged(const ReportRun& run, const QString& text);
};

} // namespace clgauge

#pragma once

#include "core/analysis/runsummary.h"

#include <QCoreApplication>

namespace clgauge {

// How runs and drivers are told apart, in lists and in reports.
class RunNames
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    // Each driver's name, with its whole version, its build or its variables where another has the same name.
    static QStringList driversOf(const QList<RunHeader>& runs);

    static QString device(const RunHeader& run);

    // A report's title: the device, or the devices.
    static QString title(const QList<Run>& runs, bool ofOneCard);

    // See ReportRun::name.
    static QStringList inReport(const QList<Run>& runs, bool ofOneCard);

    // The label, the date, and the passes or the other tool.
    static QStringList facts(const RunSummary& run, bool withSeconds, qsizetype maxLength = 200);

private:
    static QList<QStringList> driverMarks(const QList<RunHeader>& runs);
    static QString marked(const QString& name, const QStringList& marks);
};

} // namespace clgauge

#pragma once

#include "core/report/comparison.h"

namespace clgauge {

// What leads a comparison: that a program is not the same any more, and which kernels only one side ran.
QStringList programFindings(const Comparison& comparison);

// What could not be told of each program of the last run.
QStringList programRemarks(const Results& results);

// "91% of the loss · launches: 448". `rows` are all of the comparison's.
QString kernelLine(const ReportRow& row, qsizetype run, const QList<Row>& rows);

// With "program-1" and "kernel-1" for the names of programs, kernels and figures, alike in all the runs.
class ProgramAliases
{
public:
    QList<Run> appliedTo(QList<Run> runs);
    QString of(const QString& id);

private:
    QHash<QString, qsizetype> m_numbers;
    QHash<QString, qsizetype> m_counts;
};

} // namespace clgauge

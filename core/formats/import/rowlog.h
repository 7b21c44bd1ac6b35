#pragma once

#include "core/formats/import/logreader.h"

namespace clgauge::importing {

// Reads a tool that prints a header, and then rows in a fixed order, each with its unit and only once it is measured.
class RowLog : public LogReader
{
protected:
    struct Row {
        QString label;
        QString metricId;
    };

    // The labels' group "row" is a Row's label. Every other label is of the header.
    RowLog(const QRegularExpression& labels, QList<Row> allRows, Findings& allFindings);

    virtual bool takeHeader(const Label& label) = 0;
    virtual bool takeRow(const Label& label);

    // Label::name() for the first label of a log.
    QString firstName(const Label& label) const;
    // A failure belongs to the rows after the last that was printed.
    void failNextRows(qsizetype countForBuild);

    QList<Row> rows;
    qsizetype nextRow = 0;
    QStringView afterLastLabel;

private:
    bool take(const Label& label) override;
    qsizetype indexOf(const Label& label) const;
};

} // namespace clgauge::importing

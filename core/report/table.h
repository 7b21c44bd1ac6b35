#pragma once

#include "core/report/report.h"

namespace clgauge {

// A report's rows and sweeps, or its history, as the cells of one table for people to read.
struct ReportTable {
    struct Column {
        QString title;
        bool isNumeric = false;
    };

    QList<Column> columns;
    QList<QStringList> rows;
};

// Sweeps get a row each, with their words in the last columns.
ReportTable tableOf(const Report& report);

// The parts of a history's table, for a view that shows only some of its thousands of rows.
QList<ReportTable::Column> historyColumns(const ReportHistory& history);
QStringList historyRow(const ReportHistory& history, qsizetype index);

} // namespace clgauge

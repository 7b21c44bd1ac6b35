#pragma once

#include "core/report/report.h"
#include "core/report/table.h"

#include <functional>

namespace clgauge {

// A column of a report's rows, in posts and in the window alike. The rows' titles come before all of these.
struct RowColumn {
    enum class Kind { Figure, Words, Aside };

    QString title;
    Kind kind = Kind::Aside;
    qsizetype run = 0; // Whose cell gives it its colour and its tool tip.
    std::function<QString(const ReportRow&)> text;
    bool isNumeric = false;
    bool isOptional = false; // It is left out where it would be empty.
    bool isPosted = true;
};

// For a view in which the groups open. It is empty unless the report has results.
QList<RowColumn> columnsOf(const Report& report);
QString titleOfFirstColumn();

// Its groups are one row each, so narrow it first.
ReportTable tableOf(const Report& report);

// The parts of a history's table, for a view that shows only some of its thousands of rows.
QList<ReportTable::Column> historyColumns(const HistoryBody& history);
QStringList historyRow(const HistoryBody& history, qsizetype index);

} // namespace clgauge

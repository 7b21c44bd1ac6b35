#pragma once

#include "core/report/results.h"
#include "ui/charts/lines.h"

namespace clgauge {

enum class ChartDetail {
    Brief, // A card has no heads, intervals or explanations, and one line a row.
    Full,
    Opening, // In the window, a group opens to its other rows.
};

// A report's row in its place in a chart.
struct ChartRow {
    Row row;
    QString title;
    double indentInEms = 0;

    // With those that the groups open to.
    static QList<ChartRow> allOf(const QList<RowGroup>& groups, ChartDetail detail);

    double indent(const Sheet& sheet) const { return std::round(indentInEms * sheet.em()); }
    // A group that is open no longer stands for the rows below it.
    const QString& titleIn(const LineLook& look) const { return look.isOpen ? row->title : title; }
    // Its lines are centred on `middle`.
    void drawTitle(Sheet& sheet, double middle, const QStringList& lines, const LineLook& look) const;
};

// One way to draw rows, with its columns placed for some of them.
struct RowChart {
    std::function<void(Sheet&)> addHead;
    std::function<void(Sheet&, const ChartRow&, const LineLook&)> addRow;

    QList<Line> linesOf(const QList<ReportRun>& runs, const QList<RowGroup>& groups, ChartDetail detail) const;
};

// As wide as the longest title, within this share of the sheet.
double titleColumnWidth(const Sheet& sheet, const QList<ChartRow>& rows, double maxShare);

// Bold and coloured for a change, muted for none.
TextStyle wordsStyle(const Sheet& sheet, const ReportCell& cell);

} // namespace clgauge

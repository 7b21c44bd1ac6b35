#pragma once

#include "core/report/matrix.h"
#include "ui/charts/columnnames.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// Draws the parts of a matrix as those of a heat map, for a view's delegate and for an export alike.
class MatrixChart
{
public:
    // Its text is the sheet's, or smaller where the columns need that. `indent` is kept free before the titles.
    // Columns are never narrower than `leastColumnWidth`, even if they then pass the sheet's edge.
    MatrixChart(const Sheet& sheet, const Matrix& matrix, double indent = 0, double leastColumnWidth = 0);

    static double narrowestColumn(const Sheet& sheet) { return 3.8 * sheet.em(); }
    // How many columns fit at the most.
    static qsizetype roomForColumns(const Sheet& sheet);

    double titleWidth() const { return m_titleWidth; }
    double columnWidth() const { return m_columnWidth; }
    double headHeight() const;
    double rowHeight() const { return m_rowHeight; }
    void setRowHeight(double height) { m_rowHeight = height; }

    // Words that all the columns' names begin with stand once, in the corner.
    void drawCorner(Drawing& drawing, QPointF topLeft) const;
    void drawHead(Drawing& drawing, qsizetype column, const QRectF& rect) const;
    void drawTitle(Drawing& drawing, const QString& title, QPointF leftMiddle, double indent) const;
    void drawCell(Drawing& drawing, const MatrixCell& cell, const QRectF& place) const;

    // These draw all of that onto the next strip. The second returns it.
    void addHeads(Sheet& sheet) const;
    QRectF addRow(Sheet& sheet, const MatrixRow& row, double indent = 0) const;

private:
    QRectF placeOf(qsizetype column, const QRectF& strip) const;
    double headPitch() const { return std::round(1.15 * m_body.size()); }

    ChartTheme m_theme;
    TextStyle m_body;
    TextStyle m_small;
    TextStyle m_cellStyle;
    double m_indent;
    double m_rowHeight;
    double m_titleWidth = 0;
    double m_columnWidth = 0;
    ColumnNames m_names;
};

} // namespace clgauge

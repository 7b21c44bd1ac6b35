#pragma once

#include "core/report/matrix.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// Draws a matrix as a heat map, strip by strip. The matrix and the sheet must outlast it.
class MatrixChart
{
public:
    // Its text is the sheet's, or smaller where the columns need that. `indent` is kept free before the titles.
    MatrixChart(Sheet& sheet, const Matrix& matrix, double indent = 0);

    // How many columns fit at the most.
    static qsizetype roomForColumns(const Sheet& sheet);

    double rowHeight() const { return m_rowHeight; }
    void setRowHeight(double height) { m_rowHeight = height; }

    // Each returns the strip that it took. Words that all names begin with stand once, in the corner.
    QRectF addHeads();
    QRectF addRow(const MatrixRow& row, double furtherIndent = 0);
    QRectF cellRect(const QRectF& strip, qsizetype column) const;

private:
    void drawCell(const MatrixCell& cell, const QRectF& rect);

    Sheet& m_sheet;
    const Matrix& m_matrix;
    double m_indent;
    double m_rowHeight;
    double m_titleWidth = 0;
    double m_columnWidth = 0;
    TextStyle m_cellStyle;
};

} // namespace clgauge

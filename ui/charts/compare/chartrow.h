#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// A report's row in its place in an outline. Exports have no outline.
struct ChartRow {
    enum Kind { Plain, Leaf, Closed, Open, Child };

    ReportRow row;
    Kind kind = Plain;

    double indent(const Sheet& sheet) const;
    // The title, after the triangle of a row that opens.
    void drawTitle(Sheet& sheet, double middle, const QStringList& lines, double pitch) const;
    // Stripes every other row, and makes the row something to point at.
    void claim(Sheet& sheet, const QRectF& strip, qsizetype index) const;
};

// As wide as the longest title, within this share of the sheet.
double titleColumnWidth(const Sheet& sheet, const QList<ChartRow>& rows, double maxShare);

// Bold and coloured for a change, muted for none.
TextStyle wordsStyle(const Sheet& sheet, const ReportCell& cell);

} // namespace clgauge

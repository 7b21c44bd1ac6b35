#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// Brief is for cards: no heads, intervals or explanations, and one line a row.
enum class ChartDetail { Full, Brief };

// A report's row in its place in an outline. Exports have no outline.
struct ChartRow {
    enum Kind { Plain, Leaf, Closed, Open, Child };

    ReportRow row;
    Kind kind = Plain;

    static QList<ChartRow> plain(const QList<ReportRow>& rows);

    // A line that has no figures, and stands for the rows that it opens to: "53 unchanged".
    bool isFold() const { return row.cells.isEmpty(); }
    void addAsFold(Sheet& sheet) const;

    double indent(const Sheet& sheet) const;
    // The triangle of a row that opens.
    void drawHandle(Sheet& sheet, double middle) const;
    // Its lines are centred on `middle`.
    void drawTitle(Sheet& sheet, double middle, const QStringList& lines) const;
    // Makes the strip something to point at, and returns it with the margins that its stripe has.
    QRectF addRegion(Sheet& sheet, const QRectF& strip, const QStringList& moreHints = {}) const;
    // The same, and stripes every other row.
    void addStripe(Sheet& sheet, const QRectF& strip, qsizetype index) const;
};

// As wide as the longest title, within this share of the sheet.
double titleColumnWidth(const Sheet& sheet, const QList<ChartRow>& rows, double maxShare);

// Bold and coloured for a change, muted for none.
TextStyle wordsStyle(const Sheet& sheet, const ReportCell& cell);

} // namespace clgauge

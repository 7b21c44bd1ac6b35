#pragma once

#include "core/report/results.h"

namespace clgauge {

// One test under one driver, against another driver.
struct MatrixCell {
    enum class Mark {
        None,
        Recovered, // It is back at the level that it had before it got worse.
        StillWorse,
    };

    Sign sign = Sign::NoValue;
    QString figure; // "35%", "2.5×"
    Verdict verdict = Verdict::None;
    double strength = 0; // From 0 to 1, for the depth of its colour.
    Mark mark = Mark::None;
    QString hint;

    static MatrixCell of(const Conclusion& conclusion, const Unit& unit);
    // It is empty where nothing has changed.
    QString text() const { return glyphOf(sign) + figure; }
};

struct MatrixRow {
    QString id;
    QString title;
    QList<MatrixCell> cells; // One a column.
};

// Tests against drivers or runs.
struct Matrix {
    QStringList columns;
    QList<MatrixRow> rows;

    // Against the runs after the baseline. With `showsBaseline`, a first column has the baseline's figures.
    static Matrix of(const QList<ReportRun>& runs, const QList<RowGroup>& groups, bool showsBaseline);

    Matrix sliced(qsizetype firstColumn, qsizetype count) const;
    // What the signs in its cells mean.
    QString key() const;
};

} // namespace clgauge

#pragma once

#include "core/analysis/verdict.h"

#include <QStringList>

namespace clgauge {

// One test under one driver, against another driver.
struct MatrixCell {
    enum class Mark {
        None,
        Recovered, // Back at the level that it had before it got worse.
        StillWorse,
    };

    QString text; // "▼35%", "▲2.5×", "✕", "△12%" without a verdict, a dash if not run; nothing if unchanged.
    Verdict verdict = Verdict::None;
    double strength = 0; // From 0 to 1, for the depth of its colour.
    Mark mark = Mark::None;
    QString hint;

    // `status` is the later run's, if that has the test.
    static MatrixCell of(const Judgement& judgement, const Unit& unit, std::optional<Status> status);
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

    Matrix sliced(qsizetype firstColumn, qsizetype count) const;
    // What the signs in its cells mean.
    QString key() const;
};

} // namespace clgauge

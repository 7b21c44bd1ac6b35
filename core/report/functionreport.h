#pragma once

#include "core/analysis/functionchanges.h"
#include "core/report/results.h"
#include "core/report/table.h"

#include <QCoreApplication>

namespace clgauge {

// Tells of a conformance test function by function: which fail, and what became of each since the baseline.
class FunctionReport
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    // Which functions a table lists. Notable ones are those that changed, or without a baseline those that fail.
    enum class Depth { Notable, FailingOrMoved, All };

    explicit FunctionReport(const QList<ReportCell>& cells);

    bool isEmpty() const { return m_lines.isEmpty(); }
    // A column for each run, with the function's worst error.
    ReportTable table(const QList<ReportRun>& runs, Depth depth) const;
    // Every notable function, and what each failing one got wrong. Empty if none is notable.
    QString inFull() const;
    // For the last cell, once it is judged.
    void describe(ReportCell& cell) const;

private:
    struct Line {
        QString function;
        QList<const FunctionOutcome*> outcomes; // One a run; null where it was not checked.
        FunctionChange change = FunctionChange::None; // The worst in any run after the first.

        const FunctionOutcome* lastFailure() const;
        bool hasMoved() const;
    };

    static QString standing(const FunctionOutcome* outcome);
    static QString noteOn(const Line& line);
    FunctionChange lastNotable() const;
    QString changes(qsizetype most) const;
    QString listOf(FunctionChange change, qsizetype most) const;

    QList<ReportCell> m_cells;
    QList<Line> m_lines;
};

} // namespace clgauge

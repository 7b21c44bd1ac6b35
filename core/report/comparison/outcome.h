#pragma once

#include "core/analysis/verdict.h"

#include <QCoreApplication>
#include <QMap>

namespace clgauge {

// What a comparison counts and filters its rows by, in the order in which it tells of them. These are the verdicts,
// except that a row without one is told from a row that has nothing to compare.
enum class Outcome { Broken, Slower, Faster, Fixed, Unclear, NoVerdict, Unchanged, NotCompared };

struct OutcomeCount {
    Q_DECLARE_TR_FUNCTIONS(OutcomeCount)

public:
    Outcome outcome = Outcome::NotCompared;
    int tests = 0;

    static QList<OutcomeCount> listOf(const QMap<Outcome, int>& counts);

    Verdict verdict() const;
    QString words() const; // "3 slower"
    QString badge() const; // "▼ 3 slower"
    QString tally() const; // "▼ 3"

private:
    QString symbol() const;
};

// "1 broken, 3 slower"
QString inWords(const QList<OutcomeCount>& counts);

} // namespace clgauge

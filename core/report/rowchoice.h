#pragma once

#include "core/report/report.h"

#include <limits>

namespace clgauge {

struct RowChoice {
    enum Kind {
        // What changed and, among rows without a verdict, the largest changes. Of different devices, some tests of
        // each group; of one run, the same as Best.
        Changed,
        Best, // Each family's best width, and every notable row.
        All,
        Chosen,
    };

    Kind kind = Changed;
    QStringList ids; // For Chosen: ids of rows and sweeps, or their leading parts, in any case.
    qsizetype mostRows = std::numeric_limits<qsizetype>::max(); // For Changed: the most telling ones are kept.
    bool showsProof = false; // For Changed: where no test has changed, some of the others are kept.

    bool names(const QString& id) const;
    // Whether it names any width or point of that test's family.
    bool namesPartOf(const QString& id) const;
};

// Its groups become the chosen ones, each of which is one row, and Heading::leftOut says what the others are.
Report narrowed(Report report, const RowChoice& choice);

// The same for a body that is at hand. These return what is left out.
QString narrow(RunBody& body, const RowChoice& choice);
QString narrow(Comparison& body, const RowChoice& choice);
QString narrow(CardsBody& body, const RowChoice& choice);

// Keeps a few tests that tell of the whole card, whatever became of them.
QString sample(Results& results, qsizetype count);

struct NamedChoice {
    QString name;
    RowChoice::Kind kind = RowChoice::Changed;
};

// The choices that make sense for this report, the shortest first.
QList<NamedChoice> choicesFor(const Report& report);

} // namespace clgauge

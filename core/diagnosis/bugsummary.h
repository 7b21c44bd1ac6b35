#pragma once

#include "core/analysis/differences.h"
#include "core/report/results.h"

namespace clgauge {

// What a bug report says of one test, in English. Its texts are single lines.
struct BugSummary {
    // The test's row against an earlier run, if it has got worse since.
    struct Change {
        const Run& before;
        const ReportRow& row;
    };

    QString headline;
    QString note;
    QList<Fact> change;
    QList<Fact> facts;
    QStringList remarks;
    QString log;

    static BugSummary of(const Run& run, const TestResult& result, const Catalog& catalog, const QString& command,
                         const std::optional<Change>& change);

    // What was seen, without the circumstances.
    QString finding() const;
    QString text(qsizetype mostLogLines) const;
    // To paste into a tracker, beside the archive of this name.
    QString markdown(const QString& archive) const;
};

// "label:   value", one a line.
QByteArray factLines(const QList<Fact>& facts);

} // namespace clgauge

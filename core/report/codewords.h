#pragma once

#include "core/analysis/codechange.h"

#include <QCoreApplication>

namespace clgauge {

// The words for generated code, and for what became of it.
class CodeWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    // "registers 96 → 128, spills 0 → 48 bytes", or "same code". Empty if nothing can be said.
    static QString line(const CodeChange& change);
    // What that does and does not tell, in sentences.
    static QString meaning(const CodeChange& change);

    // For each fact that any of the records has, its name and then a cell for each record.
    static QList<QStringList> facts(const QList<CodeRecord>& records);

private:
    static QString name(CodeFact fact);
    static QString amount(CodeFact fact, qint64 number);
};

} // namespace clgauge

#pragma once

#include "core/formats/import/draft.h"

#include <QBitArray>
#include <QCoreApplication>

namespace clgauge::importing {

// What the readers have made of one text. They say which parts they used, and whatever else looks like a result or a
// failure is reported. So no reader can drop one in silence.
class Findings
{
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    explicit Findings(const QString& pasted);

    // Cleaned, and with its diffs taken apart.
    const QString& text() const { return m_text; }

    // A device without results is only mentioned. Throws an Error past maxRunsPerFile.
    void add(const Draft& draft);
    // These take parts of text(). The second leaves the results in that part to be reported.
    void use(QStringView part);
    void useFailuresIn(QStringView part);

    void skip(const QString& sentence);
    void skipRow(QStringView row);
    void skipRowAt(qsizetype position);
    void skipBackend(const QString& backend);

    // Both are for when all readers are done.
    QList<Draft> drafts() const; // In the order of the text.
    QStringList takeSkipped();

    static void checkRunCount(qsizetype count);
    static void checkRowCount(qsizetype count);

private:
    // Gives each line only once.
    std::optional<QString> quoteLineAt(qsizetype position);
    void skipFailureAt(qsizetype position);

    QStringList m_skipped;
    QString m_text;
    QBitArray m_used;
    QBitArray m_failuresUsed;
    QBitArray m_quoted;
    QList<Draft> m_drafts;
    QStringList m_backends;
    int m_unlistedCount = 0;
};

} // namespace clgauge::importing

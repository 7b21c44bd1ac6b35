#pragma once

#include "core/formats/import/draft.h"

#include <QCoreApplication>

namespace clgauge::importing {

// What the readers have found in one text, and what they have left out.
class Findings
{
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    // A device without results is only mentioned. Throws an Error past maxRunsPerFile.
    void add(const Draft& draft);
    void skip(const QString& sentence);
    void skipRow(QStringView row);
    void skipBackend(const QString& backend);

    QList<Draft> drafts() const; // In the order of the text.
    QStringList skipped() const;

    static void checkRunCount(qsizetype count);
    static void checkRowCount(qsizetype count);

private:
    QList<Draft> m_drafts;
    QStringList m_skipped;
    QStringList m_backends;
    bool m_skippedMore = false;
};

} // namespace clgauge::importing

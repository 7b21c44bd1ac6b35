#pragma once

#include "core/analysis/runsummary.h"
#include "core/report/anonymizer.h"

namespace clgauge {

// The one way to what is safe to post: without user names, host names, home paths, serial numbers, UUIDs or secrets.
// What one of the runs gives away goes from all, and so do the names of whoever shares them.
class Privacy
{
public:
    explicit Privacy(const QList<PrivacyClues>& clues, const Identity& sharer = Identity::ofThisComputer());
    static Privacy of(const QList<Run>& runs, const Identity& sharer = Identity::ofThisComputer());
    static Privacy of(const QList<RunSummary>& runs);

    // A run keeps its id, so that opening it twice makes no duplicate.
    Run shared(Run run) const;
    RunHeader sharedHeader(RunHeader run) const;
    // For a text that goes with the runs, and may give away names of its own.
    QString sharedText(const QString& text) const;

private:
    void removeFrom(auto& run) const;
    void keepReported(const DeviceDescription& original, DeviceDescription& device) const;
    QString fieldText(const QString& key, const QString& text) const;
    QString variableText(const QString& name, const QString& value) const;

    PrivacyClues m_clues;
    Anonymizer m_anonymizer;
    // Keys and texts repeat thousands of times in a run.
    mutable QHash<QString, bool> m_identifierKeys;
    mutable QHash<QString, QString> m_texts;
    mutable QHash<QString, QHash<QString, qsizetype>> m_hiddenValues; // Numbered from 1 for each variable.
};

Run anonymized(const Run& run, const Identity& sharer = Identity::ofThisComputer());
QList<Run> anonymized(QList<Run> runs, const Identity& sharer = Identity::ofThisComputer());

} // namespace clgauge

#pragma once

#include "core/analysis/timeline.h"
#include "core/report/anonymizer.h"
#include "core/report/buildreport.h"

namespace clgauge {

// The names and words that the heat map and a test's history share.
class HistoryWords
{
    Q_DECLARE_TR_FUNCTIONS(HistoryWords)

public:
    HistoryWords(const Timelines& timelines, Audience audience);

    // One line, without what the audience must not see.
    QString shown(const QString& text) const;
    // One for each of Timelines::drivers.
    const QStringList& drivers() const { return m_drivers; }
    // With a title and a subtitle, and nothing else.
    Report headedReport() const;

    MatrixCell step(const Timeline& timeline, const DriverEra& era) const;
    QString sinceFirst(const Timeline& timeline, const DriverEra& era) const;
    // "48% slower"
    static QString change(const Judgement& judgement, const DriverEra& before, const DriverEra& after);

private:
    RunHeader shown(RunHeader run) const;

    std::optional<Anonymizer> m_anonymizer;
    QString m_device;
    QStringList m_drivers;
};

} // namespace clgauge

#pragma once

#include "core/analysis/timeline.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"

namespace clgauge {

// The names and words that the heat map and a test's history share.
class HistoryWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    HistoryWords(const QList<RunSummary>& runs, const Timelines& timelines, Audience audience);

    // Without what the audience must not see. Every text of a run that a history shows comes from here.
    RunHeader shown(const RunHeader& run) const;
    // One for each of Timelines::drivers.
    const QStringList& drivers() const { return m_drivers; }
    // It has a title and a subtitle, and nothing else.
    Heading heading() const;

    MatrixCell step(const Timeline& timeline, const DriverEra& era) const;
    QString sinceFirst(const Timeline& timeline, const DriverEra& era) const;
    // "48% slower"
    static QString change(const Conclusion& conclusion, const DriverEra& before, const DriverEra& after);

private:
    std::optional<Privacy> m_privacy;
    QString m_device;
    QStringList m_drivers;
};

} // namespace clgauge

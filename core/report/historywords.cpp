#include "core/report/historywords.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"

namespace clgauge {

HistoryWords::HistoryWords(const QList<RunSummary>& runs, const Timelines& timelines, Audience audience)
{
    if (audience == Audience::Public)
        m_privacy = Privacy::of(runs);
    QList<RunHeader> latest;
    for (const RunSummary* run : timelines.drivers)
        latest << shown(*run);
    m_drivers = RunNames::driversOf(latest);
    if (!latest.isEmpty())
        m_device = oneLine(cardName(latest.last().device), 160);
}

RunHeader HistoryWords::shown(const RunHeader& run) const
{
    return m_privacy ? m_privacy->sharedHeader(run) : run;
}

Heading HistoryWords::heading() const
{
    if (m_drivers.size() < 2)
        return {.title = m_device, .subtitle = m_drivers.value(0)};
    return {.title = m_device,
            .subtitle = tr("%n drivers, %1 to %2", nullptr, m_drivers.size()).arg(m_drivers.first(), m_drivers.last())};
}

MatrixCell HistoryWords::step(const Timeline& timeline, const DriverEra& era) const
{
    const TestSummary& test = *era.representative.test;
    MatrixCell cell = MatrixCell::of(era.step.value_or(Conclusion::of(&test)), test.unit);
    if (!era.step)
        return cell;
    const DriverEra& previous = timeline.eras[era.previous];
    cell.hint = tr("%1, against %2").arg(change(*era.step, previous, era), m_drivers[previous.driver]);
    if (!era.lastGood || isWorse(cell.verdict))
        return cell;
    const QString& good = m_drivers[timeline.eras[*era.lastGood].driver];
    cell.mark = era.hasRecovered ? MatrixCell::Mark::Recovered : MatrixCell::Mark::StillWorse;
    cell.hint = (era.hasRecovered ? tr("%1; recovered to the level of %2") : tr("%1; still worse than %2"))
                    .arg(cell.hint, good);
    return cell;
}

QString HistoryWords::sinceFirst(const Timeline& timeline, const DriverEra& era) const
{
    const DriverEra& first = timeline.eras[era.first];
    return era.sinceFirst ? tr("%1, against %2").arg(change(*era.sinceFirst, first, era), m_drivers[first.driver])
                          : QString();
}

QString HistoryWords::change(const Conclusion& conclusion, const DriverEra& before, const DriverEra& after)
{
    return Wording::change(conclusion.judgement, after.representative.test->unit, before.representative.test->status,
                           after.representative.test->status);
}

} // namespace clgauge

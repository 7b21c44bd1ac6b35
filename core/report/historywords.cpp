#include "core/report/historywords.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"

namespace clgauge {

HistoryWords::HistoryWords(const Timelines& timelines, Audience audience)
{
    if (audience == Audience::Public)
        m_anonymizer.emplace();
    QList<RunHeader> runs;
    for (const RunSummary* run : timelines.drivers)
        runs << shown(*run);
    m_drivers = RunNames::driversOf(runs);
    if (!timelines.drivers.isEmpty())
        m_device = shown(cardName(timelines.drivers.last()->device));
}

QString HistoryWords::shown(const QString& text) const
{
    return oneLine(m_anonymizer ? m_anonymizer->text(text) : text, 160);
}

// Before its texts are cut short, since half a UUID would not be recognised.
RunHeader HistoryWords::shown(RunHeader run) const
{
    if (!m_anonymizer)
        return run;
    run.device.platform = m_anonymizer->text(run.device.platform);
    run.driver.version = m_anonymizer->text(run.driver.version);
    run.driver.name = m_anonymizer->text(run.driver.name);
    for (const auto& [name, value] : run.driver.environment.asKeyValueRange())
        value = m_anonymizer->valueOf(name, value);
    return run;
}

Report HistoryWords::headedReport() const
{
    if (m_drivers.size() < 2)
        return {.title = m_device, .subtitle = m_drivers.value(0)};
    return {.title = m_device,
            .subtitle = tr("%n drivers, %1 to %2", nullptr, m_drivers.size()).arg(m_drivers.first(), m_drivers.last())};
}

MatrixCell HistoryWords::step(const Timeline& timeline, const DriverEra& era) const
{
    const TestSummary& test = *era.representative.test;
    MatrixCell cell = MatrixCell::of(era.step.value_or(Judgement{}), test.unit, test.status);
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

QString HistoryWords::change(const Judgement& judgement, const DriverEra& before, const DriverEra& after)
{
    return Wording::change(judgement, after.representative.test->unit, before.representative.test->status,
                           after.representative.test->status);
}

} // namespace clgauge

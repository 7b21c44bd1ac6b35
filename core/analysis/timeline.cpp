#include "core/analysis/timeline.h"

#include <QHash>

namespace clgauge {
namespace {

using DriverRuns = QList<const RunSummary*>;

QList<DriverRuns> runsByDriver(const QList<RunSummary>& runs)
{
    // Comparing QDateTime values is slow.
    QList<std::pair<qint64, const RunSummary*>> dated;
    for (const RunSummary& run : runs)
        dated.append({run.created.isValid() ? run.created.toMSecsSinceEpoch() : 0, &run});
    std::ranges::stable_sort(dated, {}, &std::pair<qint64, const RunSummary*>::first);

    QHash<DriverKey, DriverRuns> byKey;
    QList<DriverKey> datedKeys;
    for (const auto& [time, run] : dated) {
        const DriverKey key = run->driver.setupKey();
        DriverRuns& own = byKey[key];
        if (time != 0 && (own.isEmpty() || !own.last()->created.isValid()))
            datedKeys << key;
        own << run;
    }
    QList<DriverRuns> ordered;
    for (const DriverKey& key : std::as_const(datedKeys))
        ordered << byKey.take(key);

    QMap<std::pair<QVersionNumber, DriverKey>, DriverRuns> undated;
    for (const auto& [key, own] : byKey.asKeyValueRange())
        undated.insert({own.first()->driver.versionNumber(), key}, own);
    QList<DriverRuns> merged;
    for (const DriverRuns& own : std::as_const(ordered)) {
        while (!undated.isEmpty() && undated.firstKey().first <= own.first()->driver.versionNumber())
            merged << undated.take(undated.firstKey());
        merged << own;
    }
    return merged + undated.values();
}

void addEntry(Timeline& timeline, qsizetype driver, const TimelineEntry& entry)
{
    const auto merit = [](const TimelineEntry& of) {
        return std::pair(allowsVerdict(*of.test), of.run->state == RunState::Finished);
    };
    if (timeline.eras.isEmpty() || timeline.eras.last().driver != driver)
        timeline.eras << DriverEra{.driver = driver, .representative = entry};
    DriverEra& era = timeline.eras.last();
    era.entries << entry;
    if (merit(entry) >= merit(era.representative))
        era.representative = entry;
}

Conclusion judgeEras(const DriverEra& before, const DriverEra& after)
{
    return Conclusion::between(*before.representative.run, before.representative.test, *after.representative.run,
                               after.representative.test);
}

// Whether later drivers are better judged against `era` than against the first one so far.
bool replacesFirst(const DriverEra& era, Verdict verdict, const DriverEra& first)
{
    if (!allowsVerdict(*era.representative.test))
        return !allowsVerdict(*first.representative.test);
    return era.representative.test->status == Status::Ok && (verdict == Verdict::None || verdict == Verdict::Fixed);
}

// Returns the era that the test has yet to get back to.
std::optional<qsizetype> followSetback(Timeline& timeline, DriverEra& era, Verdict step, std::optional<qsizetype> good)
{
    if (isWorse(step))
        return era.lastGood = good.value_or(era.previous);
    if (!good)
        return good;
    const Judgement against = judgeEras(timeline.eras[*good], era).judgement;
    if (isWorse(against.verdict))
        return era.lastGood = good;
    if (against.verdict == Verdict::None || against.change.value_or(0) < -against.floor)
        return isOtherMethod(against.obstacle) && allowsVerdict(*era.representative.test) ? std::nullopt : good;
    era.hasRecovered = isChange(step);
    if (era.hasRecovered)
        era.lastGood = good;
    return std::nullopt;
}

// Verdicts need one method, so the drivers of each API follow each other.
void judgeErasOf(Api api, Timeline& timeline)
{
    qsizetype previous = std::ranges::find(timeline.eras, api, &DriverEra::api) - timeline.eras.begin();
    qsizetype first = previous;
    std::optional<qsizetype> good;
    for (qsizetype i = previous + 1; i < timeline.eras.size(); ++i) {
        DriverEra& era = timeline.eras[i];
        if (era.api() != api)
            continue;
        const Verdict step = era.step.emplace(judgeEras(timeline.eras[previous], era)).judgement.verdict;
        const Verdict sinceFirst = era.sinceFirst.emplace(judgeEras(timeline.eras[first], era)).judgement.verdict;
        era.previous = previous;
        era.first = first;
        good = followSetback(timeline, era, step, good);
        if (isChange(step))
            timeline.lastChanged = std::max(i, timeline.lastChanged.value_or(i));
        if (isChange(sinceFirst))
            timeline.firstChanged = std::min(i, timeline.firstChanged.value_or(i));
        if (allowsVerdict(*era.representative.test) || !allowsVerdict(*timeline.eras[previous].representative.test))
            previous = i;
        if (replacesFirst(era, sinceFirst, timeline.eras[first]))
            first = i;
    }
}

} // namespace

Timelines Timelines::of(const QList<RunSummary>& runs, const QString& onlyTestId)
{
    Timelines timelines;
    QHash<QString, qsizetype> positions;
    for (const DriverRuns& own : runsByDriver(runs)) {
        for (const RunSummary* run : own) {
            for (const TestSummary& test : run->tests) {
                if (test.status == Status::Cancelled || (!onlyTestId.isEmpty() && test.id != onlyTestId))
                    continue;
                qsizetype& count = positions[test.id];
                if (count == 0)
                    count = (timelines.tests << Timeline{test.id}).size();
                addEntry(timelines.tests[count - 1], timelines.drivers.size(), {run, &test});
            }
        }
        timelines.drivers << own.last();
    }
    for (Timeline& timeline : timelines.tests) {
        for (const Api api : everyValueOf<Api>())
            judgeErasOf(api, timeline);
    }
    return timelines;
}

} // namespace clgauge

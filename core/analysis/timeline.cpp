#include "core/analysis/timeline.h"

#include <QHash>

namespace clgauge {
namespace {

bool isFitForVerdict(const TestSummary& test)
{
    return test.status == Status::Ok ? test.passes.count >= minimumPasses : test.status != Status::ZeroCopy;
}

std::pair<bool, bool> merit(const TimelineEntry& entry)
{
    return {isFitForVerdict(*entry.test), entry.run->state == RunState::Finished};
}

QList<DriverEra> erasOf(const QList<RunSummary>& runs, const QString& testId)
{
    // Comparing QDateTime values is slow, and an undated import is taken to be older than any run.
    QList<std::pair<qint64, TimelineEntry>> dated;
    for (const RunSummary& run : runs) {
        if (const TestSummary* test = run.find(testId); test && test->status != Status::Cancelled)
            dated.append({run.created.isValid() ? run.created.toMSecsSinceEpoch() : 0, {&run, test}});
    }
    std::ranges::stable_sort(dated, {}, &std::pair<qint64, TimelineEntry>::first);

    QList<DriverEra> eras;
    QHash<DriverKey, qsizetype> positions;
    for (const auto& [time, entry] : dated) {
        const DriverKey setup = entry.run->driver.setupKey();
        if (!positions.contains(setup)) {
            positions.insert(setup, eras.size());
            eras << DriverEra{.representative = entry};
        }
        DriverEra& era = eras[positions.value(setup)];
        era.entries << entry;
        if (merit(entry) >= merit(era.representative))
            era.representative = entry;
    }
    return eras;
}

// Whether later drivers are better judged against `era` than against the reference that it was judged by.
bool replacesReference(const DriverEra& era, const Judgement& judgement, const DriverEra& reference)
{
    const TestSummary& test = *era.representative.test;
    if (!isFitForVerdict(test))
        return !isFitForVerdict(*reference.representative.test);
    return test.status == Status::Ok && (judgement.verdict == Verdict::None || judgement.verdict == Verdict::Fixed);
}

} // namespace

Timeline timelineOf(const QList<RunSummary>& runs, const QString& testId)
{
    Timeline timeline{erasOf(runs, testId)};
    qsizetype reference = 0;
    for (qsizetype i = 1; i < timeline.eras.size(); ++i) {
        DriverEra& era = timeline.eras[i];
        const TimelineEntry before = timeline.eras[reference].representative;
        const Judgement judgement = judge(*before.run, before.test, *era.representative.run, era.representative.test);
        era.judgement = judgement;
        era.reference = reference;
        if (!timeline.firstChanged && isChange(judgement.verdict))
            timeline.firstChanged = i;
        if (replacesReference(era, judgement, timeline.eras[reference]))
            reference = i;
    }
    return timeline;
}

} // namespace clgauge

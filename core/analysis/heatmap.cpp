#include "core/analysis/heatmap.h"

#include "core/model/metricid.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace clgauge {
namespace {

using Kind = HeatMapRow::Kind;

bool differsWithoutVerdict(const DriverEra& era)
{
    const Judgement step = era.step.value_or(Judgement{});
    return isFailure(era.representative.test->status)
           || (step.verdict == Verdict::None && !isOtherMethod(step.obstacle)
               && std::abs(step.change.value_or(0)) > step.floor);
}

Kind kindOf(const Timeline& timeline)
{
    if (timeline.lastChanged)
        return Kind::Changed;
    if (timeline.firstChanged)
        return Kind::Drifted;
    return std::ranges::any_of(timeline.eras, differsWithoutVerdict) ? Kind::Differs : Kind::Steady;
}

// Equal for tests that belong in one row.
QString storyKey(const Timeline& timeline)
{
    QString key = metric::family(timeline.testId) + u' ' + QString::number(static_cast<int>(kindOf(timeline)));
    for (const DriverEra& era : timeline.eras) {
        if (const Verdict verdict = era.step.value_or(Judgement{}).verdict; isChange(verdict))
            key += u' ' + QString::number(era.driver) + idOf(verdict);
    }
    return key;
}

// Of widths the fastest, and of a sweep's points the one that moved most.
std::pair<qsizetype, double> prominence(const Timeline* timeline)
{
    const TestSummary& test = *timeline->eras.first().representative.test;
    const Judgement step = timeline->eras[timeline->lastChanged.value_or(0)].step.value_or(Judgement{});
    return {timeline->eras.size(),
            metric::sweepPoint(test.id) ? std::abs(step.change.value_or(0)) : test.value().value_or(0)};
}

std::tuple<Kind, qsizetype, Verdict, double> placeOf(const HeatMapRow& row)
{
    if (!row.shown->lastChanged)
        return {row.kind, 0, Verdict::None, 0};
    const DriverEra& era = row.shown->eras[*row.shown->lastChanged];
    const Judgement step = era.step.value_or(Judgement{});
    return {row.kind, -era.driver, step.verdict, -std::abs(std::log1p(step.change.value_or(0)))};
}

} // namespace

QList<HeatMapRow> HeatMapRow::of(const Timelines& timelines, const Catalog& catalog)
{
    QList<const Timeline*> tests;
    QHash<QString, qsizetype> familySizes;
    for (const Timeline& timeline : timelines.tests) {
        tests << &timeline;
        ++familySizes[metric::family(timeline.testId)];
    }
    std::ranges::stable_sort(tests, {}, [&](const Timeline* test) { return catalog.position(test->testId); });

    QList<HeatMapRow> rows;
    QHash<QString, qsizetype> positions;
    for (const Timeline* test : std::as_const(tests)) {
        const QString key = storyKey(*test);
        if (!positions.contains(key)) {
            positions.insert(key, rows.size());
            rows << HeatMapRow{.kind = kindOf(*test)};
        }
        rows[positions.value(key)].tests << test;
    }
    for (HeatMapRow& row : rows) {
        row.shown = std::ranges::max(row.tests, {}, prominence);
        row.isWholeFamily = row.tests.size() == familySizes.value(metric::family(row.shown->testId));
    }
    std::ranges::stable_sort(rows, {}, placeOf);
    return rows;
}

} // namespace clgauge

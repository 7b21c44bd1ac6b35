#include "core/analysis/heatmap.h"

namespace clgauge {
namespace {

using Kind = HeatMapRow::Kind;

bool differsWithoutVerdict(const Conclusion& step)
{
    const Judgement& judgement = step.judgement;
    return step.hasFailed()
           || (judgement.verdict == Verdict::None && !isOtherMethod(judgement.obstacle)
               && std::abs(judgement.change.value_or(0)) > judgement.floor);
}

// It has a cell for each driver, and a last one for a drift, so that a width that drifted is not folded away.
TestLine lineOf(const Timeline& timeline, qsizetype driverCount)
{
    TestLine line{timeline.testId, timeline.eras.first().representative.test->unit, QList<Conclusion>(driverCount + 1)};
    for (const DriverEra& era : timeline.eras)
        line.cells[era.driver] = era.step.value_or(Conclusion::of(era.representative.test));
    if (timeline.firstChanged && !timeline.lastChanged)
        line.cells.last().judgement = timeline.eras[*timeline.firstChanged].sinceFirst.value_or(Conclusion{}).judgement;
    return line;
}

HeatMapRow rowOf(const Fold& fold, const QList<const Timeline*>& tests)
{
    HeatMapRow row{.lead = tests[fold.lead], .steps = fold.line.cells, .isWholeFamily = fold.isWholeFamily};
    for (const qsizetype member : fold.members)
        row.tests << tests[member];
    const bool hasDrifted = isChange(row.steps.takeLast().judgement.verdict);
    for (qsizetype driver = 0; driver < row.steps.size(); ++driver) {
        row.shown << tests[fold.shown[driver]];
        if (isChange(row.steps[driver].judgement.verdict))
            row.lastChanged = driver;
    }
    if (row.lastChanged) {
        row.kind = Kind::Changed;
        row.lead = row.shown[*row.lastChanged];
    } else if (hasDrifted) {
        row.kind = Kind::Drifted;
        row.lead = tests[fold.shown.last()];
    } else if (std::ranges::any_of(row.steps, differsWithoutVerdict)) {
        row.kind = Kind::Differs;
    }
    return row;
}

} // namespace

QList<HeatMapRow> HeatMapRow::of(const Timelines& timelines, const Catalog& catalog)
{
    QList<const Timeline*> tests;
    for (const Timeline& timeline : timelines.tests)
        tests << &timeline;
    const auto positionOf = [&](const Timeline* test) { return catalog.position(test->testId); };
    std::ranges::stable_sort(tests, {}, positionOf);
    QList<TestLine> lines;
    for (const Timeline* test : std::as_const(tests))
        lines << lineOf(*test, timelines.drivers.size());

    QList<HeatMapRow> rows;
    for (const Fold& fold : foldByChange(lines))
        rows << rowOf(fold, tests);
    std::ranges::stable_sort(rows, {}, [&](const HeatMapRow& row) {
        const qsizetype driver = row.lastChanged.value_or(0);
        return std::tuple(row.kind, -driver, row.lastChanged ? row.steps[driver].severity() : Conclusion::Severity(),
                          positionOf(row.lead));
    });
    return rows;
}

QList<qsizetype> mostTellingRows(const QList<QList<Verdict>>& rows, qsizetype count)
{
    QList<std::pair<int, qsizetype>> ranked;
    QHash<qsizetype, int> turns;
    std::optional<qsizetype> newest;
    for (const QList<Verdict>& verdicts : rows) {
        const auto last = std::find_if(verdicts.rbegin(), verdicts.rend(), isChange);
        const qsizetype column = verdicts.rend() - last;
        newest = newest.value_or(column);
        const bool isUrgent = column > 0 && column == newest && isWorse(*last);
        ranked.append({isUrgent ? -1 : turns[column]++, ranked.size()});
    }
    std::ranges::sort(ranked);
    QList<qsizetype> kept;
    for (const auto& [turn, row] : ranked.mid(0, count))
        kept << row;
    std::ranges::sort(kept);
    return kept;
}

} // namespace clgauge

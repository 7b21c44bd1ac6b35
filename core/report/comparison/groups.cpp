#include "core/report/comparison/groups.h"

#include "core/catalog/catalog.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/rows.h"

#include <QHash>
#include <QMap>

namespace clgauge {
namespace {

class GroupText
{
    Q_DECLARE_TR_FUNCTIONS(GroupText)
};

bool movedTogether(const ReportCell& first, const ReportCell& second)
{
    if (first.outcome() != second.outcome() || first.status() != second.status()
        || first.hidesShape != second.hidesShape || first.judgement.excuse != second.judgement.excuse)
        return false;
    const std::optional<double> one = first.judgement.change;
    const std::optional<double> other = second.judgement.change;
    if (!one || !other || first.outcome() == Outcome::Unchanged)
        return true;
    return std::abs(std::log1p(*one) - std::log1p(*other)) <= first.judgement.floor;
}

QString titleOf(const RowGroup& group, qsizetype familySize)
{
    if (group.others.isEmpty() || group.row.cells.size() == 1)
        return group.row.title;
    if (group.others.size() + 1 == familySize)
        return GroupText::tr("%1, all widths").arg(group.row.familyTitle);
    QMap<qsizetype, QString> widths;
    for (const ReportRow& row : group.others + QList{group.row})
        widths.insert(row.position, Catalog::variantTitle(row.id));
    return oneLine(group.row.familyTitle + u' ' + widths.values().join(u' '), 80);
}

QList<RowGroup> groupsOfFamily(QList<ReportRow> family)
{
    // A file may hold any number of widths.
    constexpr qsizetype mostTried = 8;
    std::ranges::stable_sort(family, std::greater{}, widthMerit);
    QList<RowGroup> groups;
    for (const ReportRow& row : std::as_const(family)) {
        const auto last = groups.begin() + std::min(groups.size(), mostTried);
        const auto found = std::find_if(groups.begin(), last, [&](const RowGroup& group) {
            return std::ranges::equal(group.row.cells, row.cells, movedTogether);
        });
        if (found == last)
            groups << RowGroup{row};
        else
            found->others << row;
    }
    for (RowGroup& group : groups) {
        std::ranges::sort(group.others, {}, &ReportRow::position);
        group.title = titleOf(group, family.size());
    }
    return groups;
}

} // namespace

QList<RowGroup> groupsOf(const Report& report)
{
    QHash<QString, QList<ReportRow>> families;
    for (const ReportRow& row : report.rows)
        families[metric::family(row.id)] << row;
    QList<RowGroup> groups;
    for (const QList<ReportRow>& family : std::as_const(families))
        groups << groupsOfFamily(family);
    for (const ReportSweep& sweep : report.sweeps)
        groups << groupOf(sweep);
    std::ranges::sort(groups, {},
                      [](const RowGroup& group) { return std::pair(severityOf(group.row), group.row.position); });
    return groups;
}

// In each run, a sweep fares as its worst point does.
RowGroup groupOf(const ReportSweep& sweep)
{
    RowGroup group{.row = {.id = sweep.id,
                           .title = sweep.title,
                           .description = sweep.description,
                           .unit = sweep.unit,
                           .position = sweep.points.first().position},
                   .title = sweep.title,
                   .others = sweep.points,
                   .isSweep = true};
    for (ReportRow& point : group.others)
        point.title = Catalog::variantTitle(point.id);
    for (qsizetype run = 0; run < sweep.words.size(); ++run) {
        const auto weight = [&](const ReportRow& point) {
            return std::pair(point.cells[run].outcome(), -point.cells[run].magnitude());
        };
        ReportCell& cell = group.row.cells.emplaceBack(std::ranges::min(sweep.points, {}, weight).cells[run]);
        if (std::exchange(cell.value, {}))
            cell.text.clear();
        cell.peak.reset();
        if (cell.outcome() == Outcome::Slower || cell.outcome() == Outcome::Faster)
            cell.words = GroupText::tr("up to %1").arg(cell.words);
        cell.note = sweep.words[run];
        cell.explanation = sweep.ranges[run].isEmpty() ? QString() : sweep.words[run];
    }
    return group;
}

QList<OutcomeCount> countsOf(const QList<RowGroup>& groups)
{
    QMap<Outcome, int> counts;
    for (const RowGroup& group : groups) {
        for (auto outcome = Outcome::Broken; outcome <= Outcome::NotCompared;
             outcome = Outcome(qToUnderlying(outcome) + 1)) {
            if (group.row.has(outcome))
                ++counts[outcome];
        }
    }
    return OutcomeCount::listOf(counts);
}

QList<OutcomeCount> countsOf(const QList<RowGroup>& groups, qsizetype run, bool isRetest)
{
    QMap<Outcome, int> counts;
    for (const RowGroup& group : groups) {
        // A re-test leaves out the other rows on purpose.
        if (group.row.cells[run].result || (group.row.cells.first().result && !isRetest))
            ++counts[group.row.cells[run].outcome()];
    }
    return OutcomeCount::listOf(counts);
}

} // namespace clgauge

#include "core/report/rowchoice.h"

#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "core/model/text.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

namespace clgauge {
namespace {

class Narrowing
{
    Q_DECLARE_TR_FUNCTIONS(Narrowing)

public:
    static void toChanges(Report& report, qsizetype most)
    {
        constexpr qsizetype mostInDoubt = 12;
        const auto weight = [](const RowGroup& group) {
            const Outcome outcome = group.row.outcome();
            const double magnitude = std::ranges::max(group.row.cells, {}, &ReportCell::magnitude).magnitude();
            // What the last run has lost comes before what an earlier one had.
            const bool isLost = group.row.cells.size() > 2 && isWorse(group.row.cells.last().judgement.verdict);
            return std::tuple(outcome != Outcome::Broken, !isLost, outcome != Outcome::Fixed,
                              outcome >= Outcome::Unclear, !group.row.isNotable(), -magnitude);
        };
        QList<RowGroup> ranked = report.groups;
        ranked.removeIf([](const RowGroup& group) { return group.row.isQuiet(); });
        std::ranges::stable_sort(ranked, {}, weight);
        const qsizetype notable = std::ranges::count_if(ranked, &ReportRow::isNotable, &RowGroup::row);
        const QList<RowGroup> others = keepGroups(report, ranked.mid(0, std::min(most, notable + mostInDoubt)));

        QMap<Outcome, int> counts;
        for (const RowGroup& group : others)
            ++counts[group.row.outcome()];
        if (!counts.isEmpty())
            report.leftOut = tr("Not shown: %1.").arg(inWords(OutcomeCount::listOf(counts)));
        // Of many runs' lines, the last one stays, and those that tell of a loss.
        for (qsizetype run = report.runs.size() - 2; run > 0; --run) {
            if (!isWorse(report.runs[run].counts.value(0).verdict()))
                report.summary.removeAt(run - 1);
        }
    }

    // A test of each group in turn, so that few rows still tell of the whole card.
    static void toSample(Report& report, qsizetype most)
    {
        QMap<std::pair<int, qsizetype>, RowGroup> ranked;
        QHash<QString, int> turns;
        QList<RowGroup> groups = report.groups;
        std::ranges::stable_sort(groups, {}, [](const RowGroup& group) { return !leadsItsGroup(group.row.id); });
        for (const RowGroup& group : std::as_const(groups)) {
            if (!group.isSweep && group.row.hasPace && group.row.cells.last().value)
                ranked.insert({turns[metric::group(group.row.id)]++, group.row.position}, group);
        }
        if (const int count = keepGroups(report, ranked.values().mid(0, most)).size())
            report.leftOut = tr("Not shown: %n more test(s).", nullptr, count);
    }

    static void toBestWidths(Report& report)
    {
        const int count =
            report.rows.removeIf([](const ReportRow& row) { return !row.isBestWidth && !row.isNotable(); });
        if (count > 0)
            report.leftOut = tr("Rows left out: %1 (other vector widths).").arg(count);
    }

    static void toIds(Report& report, const RowChoice& choice)
    {
        const auto isLeftOut = [&](const auto& test) { return !choice.names(test.id); };
        if (const int count = report.rows.removeIf(isLeftOut) + report.sweeps.removeIf(isLeftOut))
            report.leftOut = tr("Rows left out: %1 (not chosen).").arg(count);
    }

    // They stay in the report's order, and each becomes one row. Returns the others.
    static QList<RowGroup> keepGroups(Report& report, const QList<RowGroup>& chosen)
    {
        QSet<QString> ids;
        for (const RowGroup& group : chosen)
            ids << group.row.id;
        QList<RowGroup> others;
        report.rows.clear();
        for (const RowGroup& group : std::exchange(report.groups, {})) {
            (ids.contains(group.row.id) ? report.groups : others) << group;
            if (ids.contains(group.row.id) && !group.isSweep)
                report.rows << group.folded();
        }
        report.sweeps.removeIf([&](const ReportSweep& sweep) { return !ids.contains(sweep.id); });
        return others;
    }
};

} // namespace

bool RowChoice::names(const QString& id) const
{
    const QString lower = id.toLower();
    return std::ranges::any_of(ids, [&](const QString& prefix) { return metric::isWithin(lower, prefix.toLower()); });
}

Report narrowed(Report report, const RowChoice& choice)
{
    constexpr qsizetype sampleSize = 16;
    report.isShort = choice.kind == RowChoice::Changed && report.isComparison();
    if (report.heatMap && choice.kind == RowChoice::All)
        report.heatMap->changed.rows << std::exchange(report.heatMap->rest, {});
    if (const auto& map = report.heatMap) {
        report.leftOut = dotted({map->rest.isEmpty() ? QString() : map->restWords,
                                 Narrowing::tr("Each against the driver before it"), map->changed.key()});
    }
    if (choice.kind == RowChoice::All)
        return report;
    if (choice.kind == RowChoice::Chosen)
        Narrowing::toIds(report, choice);
    else if (report.isVersus && report.isShort)
        Narrowing::toSample(report, std::min(choice.mostRows, sampleSize));
    else if (report.isVersus)
        Narrowing::keepGroups(report, QList(report.groups));
    else if (report.isShort)
        Narrowing::toChanges(report, choice.mostRows);
    else if (choice.kind == RowChoice::Changed && choice.mostRows < report.groups.size())
        Narrowing::toSample(report, choice.mostRows);
    else
        Narrowing::toBestWidths(report);
    return report;
}

Report sampled(Report report, qsizetype count)
{
    Narrowing::toSample(report, count);
    return report;
}

} // namespace clgauge

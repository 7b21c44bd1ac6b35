#include "core/report/rowchoice.h"

#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/texts.h"

namespace clgauge {
namespace {

constexpr qsizetype sampleSize = 16;

// They stay in their order. Returns the others.
QList<RowGroup> keepGroups(Results& results, const QList<RowGroup>& chosen)
{
    QSet<const ReportRow*> rows;
    for (const RowGroup& group : chosen)
        rows << group.row.get();
    QList<RowGroup> others;
    for (const RowGroup& group : std::exchange(results.groups, {}))
        (rows.contains(group.row.get()) ? results.groups : others) << group;
    return others;
}

QString keepChanges(Comparison& comparison, qsizetype most)
{
    constexpr qsizetype mostInDoubt = 12;
    QList<RowGroup> ranked = comparison.groups;
    ranked.removeIf([](const RowGroup& group) { return group.row->isQuiet(); });
    std::ranges::stable_sort(ranked, {}, [](const RowGroup& group) { return group.row->dispensability(); });
    const qsizetype notable = std::ranges::count_if(ranked, &ReportRow::isNotable, &RowGroup::row);
    ranked = ranked.mid(0, std::min(most, notable + mostInDoubt));
    // A kernel's change means little without its program's.
    for (const RowGroup& group : std::as_const(comparison.groups)) {
        const auto follows = [&](const RowGroup& kept) { return program::testOf(kept.row->id) == group.row->id; };
        if (group.row->isQuiet() && ranked.size() < most && std::ranges::any_of(ranked, follows))
            ranked << group;
    }
    QMap<Standing, int> counts;
    for (const RowGroup& group : keepGroups(comparison, ranked))
        ++counts[group.row->standing()];
    return counts.isEmpty() ? QString() : ReportText::tr("Not shown: %1.").arg(inWords(StandingCount::listOf(counts)));
}

// `lone` has each test as a group of its own.
QString keepLoneRows(Results& results, const QList<RowGroup>& lone, const RowChoice& choice)
{
    results.groups = lone;
    if (choice.kind == RowChoice::All)
        return {};
    const bool isChosen = choice.kind == RowChoice::Chosen;
    const int count = results.groups.removeIf([&](const RowGroup& group) {
        const ReportRow& row = *group.row;
        return isChosen ? !choice.names(row.id) : !row.isSweep && !row.isBestWidth && !row.isNotable();
    });
    if (count == 0)
        return {};
    return (isChosen ? ReportText::tr("Rows left out: %1 (not chosen).")
                     : ReportText::tr("Rows left out: %1 (other vector widths)."))
        .arg(count);
}

void narrowBody(Heading& heading, std::derived_from<Results> auto& body, const RowChoice& choice)
{
    heading.leftOut = narrow(body, choice);
}

void narrowBody(Heading& heading, SeriesBody& body, const RowChoice& choice)
{
    heading.leftOut = narrow(body, choice);
    heading.summary = body.summaries();
}

void narrowBody(Heading& heading, HeatMapBody& map, const RowChoice& choice)
{
    QList<MatrixRow>& rows = map.changed.rows;
    if (choice.kind == RowChoice::All || choice.kind == RowChoice::Chosen)
        rows << std::exchange(map.rest, {});
    if (choice.kind == RowChoice::Chosen)
        rows.removeIf([&](const MatrixRow& row) { return !choice.names(row.id) && !choice.namesPartOf(row.id); });
    const int more = std::max<qsizetype>(0, rows.size() - choice.mostRows);
    rows.resize(rows.size() - more);
    heading.leftOut = dotted({more > 0 ? ReportText::tr("Not shown: %n more test(s).", nullptr, more) : QString(),
                              map.rest.isEmpty() ? QString() : map.restWords, map.against, map.changed.key()});
}

// These have no rows to choose from.
void narrowBody(Heading&, HistoryBody&, const RowChoice&) { }
void narrowBody(Heading&, DeviceBody&, const RowChoice&) { }

QList<NamedChoice> shortChoices(const Results&)
{
    return {{ReportText::tr("Main tests"), RowChoice::Changed}, {ReportText::tr("Best widths"), RowChoice::Best}};
}

QList<NamedChoice> shortChoices(const Comparison&)
{
    return {{ReportText::tr("What changed"), RowChoice::Changed},
            {ReportText::tr("Best widths and changes"), RowChoice::Best}};
}

QList<NamedChoice> shortChoices(const HeatMapBody&)
{
    return {{ReportText::tr("What changed"), RowChoice::Changed}};
}

QList<NamedChoice> shortChoices(const HistoryBody&)
{
    return {};
}

QList<NamedChoice> shortChoices(const DeviceBody&)
{
    return {};
}

} // namespace

bool RowChoice::names(const QString& id) const
{
    const QString lower = id.toLower();
    return std::ranges::any_of(ids, [&](const QString& prefix) { return metric::isWithin(lower, prefix.toLower()); });
}

bool RowChoice::namesPartOf(const QString& id) const
{
    const QString family = metric::family(id.toLower());
    return std::ranges::any_of(ids, [&](const QString& chosen) { return metric::isWithin(chosen.toLower(), family); });
}

Report narrowed(Report report, const RowChoice& choice)
{
    std::visit([&](auto& body) { narrowBody(report.heading, body, choice); }, report.body);
    return report;
}

QString narrow(RunBody& body, const RowChoice& choice)
{
    if (choice.kind == RowChoice::Changed && choice.mostRows < body.groups.size())
        return sample(body, choice.mostRows);
    return keepLoneRows(body, body.unfolded(), choice);
}

QString narrow(Comparison& body, const RowChoice& choice)
{
    body.isShort = choice.kind == RowChoice::Changed;
    // If nothing has changed, some figures are the proof of it.
    if (body.isShort && choice.showsProof && std::ranges::all_of(body.groups, &ReportRow::isQuiet, &RowGroup::row))
        return sample(body, std::min(choice.mostRows, sampleSize));
    return body.isShort ? keepChanges(body, choice.mostRows) : keepLoneRows(body, body.unfolded(), choice);
}

QString narrow(CardsBody& body, const RowChoice& choice)
{
    if (choice.kind == RowChoice::Changed)
        return sample(body, std::min(choice.mostRows, sampleSize));
    if (choice.kind == RowChoice::Best)
        return {};
    // Here a group's row is made of its others, if it has any.
    QList<RowGroup> lone;
    for (const RowGroup& group : body.groupsButSweeps())
        std::ranges::transform(group.others.isEmpty() ? QList{group.row} : group.others, std::back_inserter(lone),
                               RowGroup::of);
    return keepLoneRows(body, lone + body.sweeps(), choice);
}

// Failures come first, and then a test of each of the catalog's groups in turn, beginning with those that people ask
// about. Tests that a run lacks come last.
QString sample(Results& results, qsizetype count)
{
    QList<RowGroup> groups = results.groupsButSweeps();
    std::ranges::stable_sort(groups, {}, [](const RowGroup& group) { return !leadsItsGroup(group.row->id); });
    QMap<std::tuple<bool, qsizetype, int, bool, qsizetype>, RowGroup> ranked;
    QHash<QString, int> turns;
    for (const RowGroup& group : std::as_const(groups)) {
        const ReportRow& row = *group.row;
        const qsizetype lacking = std::ranges::count_if(row.cells, [](const ReportCell& cell) { return !cell.value; });
        const bool hasFailed = row.cells.size() == 1 && row.cells.first().hasFailed()
                               && row.cells.first().result.value().summary().countsAsFailed();
        const bool isFirstAsked = metric::isWithinAny(row.id, {"fp32", "bandwidth.read"});
        if (hasFailed || (row.hasPace() && lacking < row.cells.size()))
            ranked.insert({!hasFailed, lacking, turns[metric::group(row.id)]++, !isFirstAsked, row.position}, group);
    }
    const int others = keepGroups(results, ranked.values().mid(0, count)).size();
    return others > 0 ? ReportText::tr("Not shown: %n more test(s).", nullptr, others) : QString();
}

QList<NamedChoice> choicesFor(const Report& report)
{
    QList<NamedChoice> choices = std::visit([](const auto& body) { return shortChoices(body); }, report.body);
    if (!choices.isEmpty())
        choices.append({ReportText::tr("All rows"), RowChoice::All});
    if (report.as<Results>())
        choices.append({ReportText::tr("Chosen rows"), RowChoice::Chosen});
    return choices;
}

} // namespace clgauge

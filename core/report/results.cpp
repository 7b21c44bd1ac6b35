#include "core/report/results.h"

#include "core/analysis/disturbance.h"
#include "core/analysis/families.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "core/report/sweeps.h"
#include "core/report/tags.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

QString detailsOf(const RunSummary& run, const QList<Run>& runs)
{
    const QString passes = run.tool.isClgauge() ? Wording::passes(run.passesMade()) : ReportText::tr("single readings");
    const bool withSeconds = std::ranges::any_of(runs, [&](const Run& other) { return run.isSecondsFrom(other); });
    return QStringList{Wording::tool(run.tool), passes, Wording::date(run.created, withSeconds)}.join(
        ReportText::tr(", "));
}

QList<Fact> systemFacts(const Run& run)
{
    QList<Fact> facts = describeSystem(run.system);
    for (Fact& fact : facts)
        fact = {oneLine(fact.label, 60), oneLine(fact.value, 120)};
    return facts;
}

ReportRow emptyRowFor(const TestResult& result, qsizetype runCount, const Catalog& catalog)
{
    return {{result.id, result.unit, QList<ReportCell>(runCount)},
            oneLine(catalog.title(result.id, result.title), 80),
            oneLine(catalog.familyTitle(result.id, result.title), 80),
            catalog.description(result.id)};
}

ReportCell cellOf(const TestResult& result, const TestSummary& summary, const Unit& unit, const Peaks& peaks)
{
    ReportCell cell{Conclusion::of(&summary), result};
    cell.value = result.unit == unit ? result.value() : std::nullopt;
    cell.note = oneLine(result.note().translated(), 400);
    if (const auto& kernel = result.kernel) {
        cell.note =
            dotted({ReportText::tr("launches: %1").arg(QLocale().toString(kernel->launches)),
                    ReportText::tr("compiled in %1").arg(formatValue(kernel->compileSeconds, Unit::seconds()))});
    }
    cell.peak = peaks.shareOf(result);
    return cell;
}

void addFigures(ReportRow& row)
{
    row.display = displayUnit(row.unit, std::ranges::max(row.cells, {}, &ReportCell::value).value.value_or(0));
    for (ReportCell& cell : row.cells) {
        if (cell.value)
            cell.text = row.display.number(*cell.value);
        else if (!cell.result)
            cell.text = QStringLiteral("–");
        else if (const auto inOtherUnit = cell.result->value())
            cell.text = oneLine(formatValue(*inOtherUnit, cell.result->unit), 30);
        else
            cell.text = displayName(cell.result->status());
    }
}

TestLine lineOf(const ReportRow& row)
{
    return {row.id, row.unit, {row.cells.begin(), row.cells.end()}};
}

QList<Row> testsOf(const QList<Run>& runs, const QList<ReportRun>& described, const Catalog& catalog)
{
    QList<ReportRow> rows;
    QHash<QString, qsizetype> positions;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        const Peaks peaks(runs[run]);
        for (qsizetype i = 0; i < runs[run].results.size(); ++i) {
            const TestResult& result = runs[run].results[i];
            if (!positions.contains(result.id)) {
                positions.insert(result.id, rows.size());
                rows << emptyRowFor(result, runs.size(), catalog);
            }
            ReportRow& row = rows[positions.value(result.id)];
            row.cells[run] = cellOf(result, described[run].header.tests[i], row.unit, peaks);
            row.cells[run].positionInRun = i;
        }
    }
    std::ranges::stable_sort(rows, {}, [&](const ReportRow& row) {
        return std::tuple(catalog.position(program::testOf(row.id)), program::nameOf(row.id),
                          program::isKernel(row.id));
    });
    QList<TestLine> lines;
    std::ranges::transform(rows, std::back_inserter(lines), lineOf);
    const QSet<QString> best = bestWidths(lines);
    QList<Row> tests;
    for (ReportRow& row : rows) {
        row.position = tests.size();
        row.isBestWidth = best.contains(row.id);
        addFigures(row);
        tests << std::make_shared<ReportRow>(std::move(row));
    }
    return tests;
}

QString titleOfWidths(const Fold& fold, const QList<Row>& tests)
{
    const ReportRow& lead = *tests[fold.lead];
    if (fold.members.size() == 1 || lead.cells.size() == 1)
        return lead.title;
    if (program::isKernel(lead.id))
        return ReportText::tr("%1, and %n other kernel(s)", nullptr, static_cast<int>(fold.members.size()) - 1)
            .arg(lead.title);
    QStringList ids;
    for (const qsizetype member : fold.members)
        ids << tests[member]->id;
    return Wording::widths(lead.familyTitle, ids, fold.isWholeFamily);
}

} // namespace

QString BarChoice::nameOr(const QString& usual) const
{
    const QString typed = oneLine(name, 60);
    return typed.isEmpty() ? usual : typed;
}

QString ReportRow::figure(qsizetype run) const
{
    return cells[run].value ? cells[run].text + u' ' + display.symbol : cells[run].text;
}

bool ReportRow::isShared() const
{
    return hasPace() && std::ranges::count_if(cells, [](const ReportCell& cell) { return cell.value > 0; }) > 1;
}

QString RowGroup::titleOf(const ReportRow& other) const
{
    return row->isSweep ? Catalog::variantTitle(other.id) : other.title;
}

Results Results::of(const QList<Run>& runs, const Catalog& catalog, bool ofOneCard, const QStringList& names)
{
    const QStringList tags = runTags(runs, ofOneCard, names);
    const QStringList fullNames = RunNames::inReport(runs, ofOneCard);
    const QStringList barNames = ofOneCard ? driverTags(runs) : tags;
    Results results{.areOfOneCard = ofOneCard};
    for (const Run& run : runs) {
        const RunSummary summary = RunSummary::of(run, {});
        results.runs << ReportRun{.header = summary,
                                  .tag = tags[results.runs.size()],
                                  .barName = barNames[results.runs.size()],
                                  .name = fullNames[results.runs.size()],
                                  .details = detailsOf(summary, runs),
                                  .system = systemFacts(run),
                                  .sensors = samplesWithoutUsualLimit(run),
                                  .disturbance = disturbanceOf(run)};
    }
    results.tests = testsOf(runs, results.runs, catalog);
    return results;
}

void Results::applyBarChoices(const QList<BarChoice>& choices)
{
    for (qsizetype i = 0; i < std::min(runs.size(), choices.size()); ++i) {
        runs[i].bars = choices[i];
        runs[i].tag = choices[i].nameOr(runs[i].tag);
        runs[i].barName = choices[i].nameOr(runs[i].barName);
    }
}

void Results::groupByChange()
{
    groups.clear();
    for (const Fold& fold : foldByChange(linesOf(tests))) {
        if (fold.isSweep) {
            groups << sweepGroup(fold, tests, SweepWords::Changes);
            continue;
        }
        RowGroup& group = groups.emplaceBack(RowGroup{tests[fold.lead], titleOfWidths(fold, tests)});
        for (const qsizetype member : fold.members) {
            if (member != fold.lead)
                group.others << tests[member];
        }
    }
}

Row Results::find(const QString& id) const
{
    const auto group = std::ranges::find(groups, id, [](const RowGroup& each) { return each.row->id; });
    const auto test = std::ranges::find(tests, id, &ReportRow::id);
    return group != groups.end() ? group->row : test != tests.end() ? *test : nullptr;
}

QList<RowGroup> Results::groupsButSweeps() const
{
    QList<RowGroup> found = groups;
    found.removeIf([](const RowGroup& group) { return group.row->isSweep; });
    return found;
}

QList<RowGroup> Results::sweeps() const
{
    QList<RowGroup> found = groups;
    found.removeIf([](const RowGroup& group) { return !group.row->isSweep; });
    std::ranges::sort(found, {}, [](const RowGroup& group) { return group.row->position; });
    return found;
}

QList<RowGroup> Results::unfolded() const
{
    QList<RowGroup> lone;
    for (const RowGroup& group : groupsButSweeps())
        std::ranges::transform(QList{group.row} + group.others, std::back_inserter(lone), RowGroup::of);
    std::ranges::sort(lone, {},
                      [](const RowGroup& group) { return std::pair(group.row->severity(), group.row->position); });
    return lone + sweeps();
}

QList<TestLine> linesOf(const QList<Row>& rows)
{
    QList<TestLine> lines;
    for (const Row& row : rows)
        lines << lineOf(*row);
    return lines;
}

} // namespace clgauge

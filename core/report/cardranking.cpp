#include "core/report/cardranking.h"

#include "core/analysis/families.h"
#include "core/model/metricid.h"
#include "core/report/sweeps.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

// A smaller lead would read "1.0×".
constexpr double leastLead = 1.05;

// Higher is better, for times too.
double speedOf(const ReportCell& cell, const Unit& unit)
{
    if (!cell.value || *cell.value <= 0)
        return 0;
    return unit.isTime() ? 1 / *cell.value : *cell.value;
}

// How many times as fast the cell is as the slowest of its row.
double leadOf(const ReportCell& cell, const ReportRow& row)
{
    double slowest = std::numeric_limits<double>::max();
    for (const ReportCell& other : row.cells) {
        if (const double speed = speedOf(other, row.unit); speed > 0)
            slowest = std::min(slowest, speed);
    }
    return speedOf(cell, row.unit) / slowest;
}

bool isShared(const Row& row)
{
    const auto hasSpeed = [&](const ReportCell& cell) { return speedOf(cell, row->unit) > 0; };
    return row->hasPace() && std::ranges::count_if(row->cells, hasSpeed) > 1;
}

Row ranked(ReportRow row, const QList<ReportRun>& runs)
{
    for (ReportCell& cell : row.cells) {
        const double lead = leadOf(cell, row);
        cell.words = lead >= leastLead ? Wording::factor(lead) : QString();
    }
    const auto speed = [&](const ReportCell& cell) { return speedOf(cell, row.unit); };
    const qsizetype fastest = std::ranges::max_element(row.cells, {}, speed) - row.cells.begin();
    row.leader = row.cells[fastest].words.isEmpty() ? std::nullopt : std::optional(fastest);
    row.lead = row.leader ? ReportText::tr("%1, %2").arg(runs[fastest].tag, row.cells[fastest].words)
                          : ReportText::tr("level");
    return std::make_shared<ReportRow>(std::move(row));
}

RowGroup groupOfBestWidths(const Fold& fold, const Results& results)
{
    if (fold.members.size() == 1)
        return RowGroup::of(results.tests[fold.lead]);
    ReportRow best = *results.tests[fold.lead];
    for (qsizetype run = 0; run < best.cells.size(); ++run)
        best.cells[run] = results.tests[fold.shown[run]]->cells[run];
    best.id = metric::family(best.id);
    best.title = best.familyTitle;
    best.display = displayUnit(best.unit, std::ranges::max(best.cells, {}, &ReportCell::value).value.value_or(0));
    for (ReportCell& cell : best.cells)
        cell.text = cell.value ? best.display.number(*cell.value) : cell.text;
    RowGroup group = RowGroup::of(ranked(best, results.runs));
    for (const qsizetype member : fold.members) {
        if (isShared(results.tests[member]))
            group.others << results.tests[member];
    }
    return group;
}

} // namespace

CardsBody CardsBody::of(const Results& results)
{
    CardsBody cards{{results.runs}};
    for (const Row& test : results.tests)
        cards.tests << ranked(*test, results.runs);
    for (const Fold& fold : foldByBestWidths(linesOf(cards.tests))) {
        if (const RowGroup group = fold.isSweep ? RowGroup() : groupOfBestWidths(fold, cards);
            group.row && isShared(group.row))
            cards.groups << group;
    }
    QList<Row> shared = cards.tests;
    shared.removeIf(std::not_fn(isShared));
    for (const Fold& fold : foldByBestWidths(linesOf(shared))) {
        if (fold.isSweep)
            cards.groups << sweepGroup(fold, shared, SweepWords::Extremes);
    }
    return cards;
}

QString CardsBody::summary() const
{
    const QList<RowGroup> compared = groupsButSweeps();
    if (compared.isEmpty())
        return ReportText::tr("These runs have no test in common.");
    // The largest lead comes first, since many small ones may be of tests that are much alike.
    struct Leads {
        double largest = 0;
        int count = 0;
        QString tag;
        QString test; // Of the largest lead.
    };
    QList<Leads> all(runs.size());
    for (const RowGroup& group : compared) {
        if (const auto run = group.row->leader) {
            Leads& its = all[*run];
            if (const double lead = leadOf(group.row->cells[*run], *group.row); lead > its.largest)
                its = {lead, its.count, runs[*run].tag, group.title};
            ++its.count;
        }
    }
    all.removeIf([](const Leads& leads) { return leads.count == 0; });
    const int total = compared.size();
    if (all.isEmpty())
        return ReportText::tr("Level in %n shared test(s).", nullptr, total);
    std::ranges::stable_sort(all, std::greater{}, &Leads::largest);
    QStringList parts;
    for (const Leads& leads : std::as_const(all)) {
        const QString sentence =
            parts.isEmpty()
                ? ReportText::tr("%2 leads in %1 of %n test(s), by up to %3 (%4).", nullptr, total).arg(leads.count)
                : ReportText::tr("%1 leads in %n test(s), by up to %2 (%3).", nullptr, leads.count);
        parts << sentence.arg(leads.tag, Wording::factor(leads.largest), leads.test);
    }
    return parts.join(u' ');
}

QString CardsBody::methodNote() const
{
    const auto hasOtherMethod = [&](const Row& row) {
        const auto testIn = [&](qsizetype run) { return runs[run].header.tests[row->cells[run].positionInRun]; };
        for (qsizetype run = 1; run < runs.size() && row->cells.first().value; ++run) {
            if (row->cells[run].status == Status::Ok
                && isOtherMethod(methodObstacle(runs.first().header, testIn(0), runs[run].header, testIn(run))))
                return true;
        }
        return false;
    };
    return std::ranges::any_of(tests, hasOtherMethod)
               ? ReportText::tr("These are different devices and methods, so the ratios are rough.")
               : ReportText::tr("These are different devices, measured by the same methods.");
}

} // namespace clgauge

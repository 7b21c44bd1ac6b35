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

// Cards of one model are no rivals, unless there are no others.
bool areTwins(const QList<ReportRun>& runs, qsizetype first, qsizetype second)
{
    const auto isLikeFirst = [&](const ReportRun& run) {
        return run.header.device.name == runs[first].header.device.name;
    };
    return first == second || (isLikeFirst(runs[second]) && !std::ranges::all_of(runs, isLikeFirst));
}

// The fastest run, and how many times as fast it is as the runner-up.
std::pair<qsizetype, double> leadIn(const ReportRow& row, const QList<ReportRun>& runs)
{
    const auto speed = [&](const ReportCell& cell) { return speedOf(cell, row.unit); };
    const qsizetype fastest = std::ranges::max_element(row.cells, {}, speed) - row.cells.begin();
    double second = 0;
    for (qsizetype run = 0; run < runs.size(); ++run)
        second = areTwins(runs, fastest, run) ? second : std::max(second, speed(row.cells[run]));
    return {fastest, second > 0 && row.hasPace() ? speed(row.cells[fastest]) / second : 1};
}

Row ranked(ReportRow row, const QList<ReportRun>& runs)
{
    const auto [fastest, lead] = leadIn(row, runs);
    row.leader = lead >= leastLead ? std::optional(fastest) : std::nullopt;
    for (qsizetype run = 0; run < row.cells.size(); ++run)
        row.cells[run].words = row.leader == run ? Wording::factor(lead) : QString();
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
        if (results.tests[member]->isShared())
            group.others << results.tests[member];
    }
    return group;
}

} // namespace

CardsBody CardsBody::of(const Results& results)
{
    CardsBody cards{{.runs = results.runs, .areOfOneCard = false}};
    for (const Row& test : results.tests)
        cards.tests << ranked(*test, results.runs);
    for (const Fold& fold : foldByBestWidths(linesOf(cards.tests))) {
        if (fold.isSweep)
            continue;
        const RowGroup group = groupOfBestWidths(fold, cards);
        (group.row->isShared() ? cards.groups : cards.unshared) << group;
    }
    QList<Row> shared = cards.tests;
    shared.removeIf([](const Row& row) { return !row->isShared(); });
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
            qsizetype first = 0;
            while (!areTwins(runs, first, *run))
                ++first;
            Leads& its = all[first];
            if (const double lead = leadIn(*group.row, runs).second; lead > its.largest)
                its = {lead, its.count, runs[first].tag, group.title};
            ++its.count;
        }
    }
    all.removeIf([](const Leads& leads) { return leads.count == 0; });
    const int total = compared.size();
    if (all.isEmpty())
        return ReportText::tr("Level in %n shared test(s).", nullptr, total);
    std::ranges::stable_sort(all, std::greater{}, &Leads::largest);
    if (runs.size() > 2) {
        const Leads most = std::ranges::max(all, {}, &Leads::count);
        return ReportText::tr("%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).", nullptr, total)
            .arg(most.count)
            .arg(most.tag, Wording::factor(most.largest), most.test);
    }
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

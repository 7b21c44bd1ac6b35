#include "core/report/cardranking.h"

#include "core/analysis/families.h"
#include "core/model/metricid.h"
#include "core/report/runnames.h"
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

struct Lead {
    qsizetype fastest = 0;
    double factor = 0; // Over the runner-up, if there is one.
    bool isOverTwin = false; // No other model has the test.
};

Lead leadIn(const ReportRow& row, const QList<ReportRun>& runs)
{
    const auto speed = [&](const ReportCell& cell) { return speedOf(cell, row.unit); };
    const qsizetype fastest = std::ranges::max_element(row.cells, {}, speed) - row.cells.begin();
    double twin = 0;
    double rival = 0;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        if (!areTwins(runs, fastest, run))
            rival = std::max(rival, speed(row.cells[run]));
        else if (run != fastest)
            twin = std::max(twin, speed(row.cells[run]));
    }
    const double second = rival > 0 ? rival : twin;
    return {fastest, second > 0 && row.hasPace() ? speed(row.cells[fastest]) / second : 0, rival == 0};
}

Row ranked(ReportRow row, const QList<ReportRun>& runs)
{
    const Lead lead = leadIn(row, runs);
    row.leader = lead.factor >= leastLead ? std::optional(lead.fastest) : std::nullopt;
    for (qsizetype run = 0; run < row.cells.size(); ++run)
        row.cells[run].words = row.leader == run ? Wording::factor(lead.factor) : QString();
    row.lead = row.leader        ? ReportText::tr("%1, %2").arg(runs[lead.fastest].tag, row.cells[lead.fastest].words)
               : lead.factor > 0 ? ReportText::tr("level")
                                 : QString();
    return std::make_shared<ReportRow>(std::move(row));
}

// Those of one model, whichever of its runs was the fastest.
struct Leads {
    double largest = 0;
    int count = 0;
    QString name; // The run's if all are its own, or else the model's.
    QString test; // Of the largest lead.
};

// The largest lead comes first, since many small ones may be of tests that are much alike.
QList<Leads> leadsIn(const QList<RowGroup>& groups, const QList<ReportRun>& runs)
{
    QList<Leads> all(runs.size());
    for (const RowGroup& group : groups) {
        if (const auto run = group.row->leader) {
            qsizetype first = 0;
            while (!areTwins(runs, first, *run))
                ++first;
            Leads& its = all[first];
            const ReportRun& leader = runs[*run];
            its.name = its.count == 0 || its.name == leader.tag ? leader.tag : RunNames::device(leader.header);
            if (const double lead = leadIn(*group.row, runs).factor; lead > its.largest)
                its = {lead, its.count, its.name, group.title};
            ++its.count;
        }
    }
    all.removeIf([](const Leads& leads) { return leads.count == 0; });
    std::ranges::stable_sort(all, std::greater{}, &Leads::largest);
    return all;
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
    QList<RowGroup> compared = groupsButSweeps();
    compared.removeIf([&](const RowGroup& group) { return leadIn(*group.row, runs).isOverTwin; });
    if (compared.isEmpty())
        return ReportText::tr("These runs have no test in common.");
    const QList<Leads> all = leadsIn(compared, runs);
    const int total = compared.size();
    if (all.isEmpty())
        return ReportText::tr("Level in %n shared test(s).", nullptr, total);
    if (runs.size() > 2) {
        const Leads most = std::ranges::max(all, {}, &Leads::count);
        QStringList tied;
        for (const Leads& leads : all) {
            if (leads.count == most.count)
                tied << leads.name;
        }
        if (const QString last = tied.takeLast(); !tied.isEmpty())
            return ReportText::tr("%2 and %3 each lead in %1 of %n test(s).", nullptr, total)
                .arg(most.count)
                .arg(tied.join(ReportText::tr(", ")), last);
        return ReportText::tr("%2 leads in %1 of %n test(s), by up to %3 over the runner-up (%4).", nullptr, total)
            .arg(most.count)
            .arg(most.name, Wording::factor(most.largest), most.test);
    }
    QStringList parts;
    for (const Leads& leads : all) {
        const QString sentence =
            parts.isEmpty()
                ? ReportText::tr("%2 leads in %1 of %n test(s), by up to %3 (%4).", nullptr, total).arg(leads.count)
                : ReportText::tr("%1 leads in %n test(s), by up to %2 (%3).", nullptr, leads.count);
        parts << sentence.arg(leads.name, Wording::factor(leads.largest), leads.test);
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

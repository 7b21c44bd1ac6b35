#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/rankingchart.h"
#include "ui/charts/pictures/bodies.h"
#include "ui/charts/sweepchart.h"
#include "ui/charts/texts.h"

namespace clgauge {
namespace {

void addNote(Sheet& sheet, const QString& text, qsizetype mostLines, const TextStyle& style)
{
    for (const QString& line : style.wrapped(text, sheet.contentWidth(), mostLines))
        sheet.paragraph(line, style);
}

int changesIn(const Results& results)
{
    return std::ranges::count_if(results.groups,
                                 [](const RowGroup& group) { return isChange(group.row->worstVerdict()); });
}

void addCardRows(Sheet& sheet, const Heading& heading, const auto& shown, const QString& note)
{
    sheet.take(2);
    addComparisonChart(sheet, shown, shown.groups, ChartDetail::Brief);
    sheet.take(3);
    addNote(sheet, note, 1, sheet.small());
    addNote(sheet, dotted({heading.alsoChangedInBrief, heading.methodNote}), 2, sheet.small());
}

// It has the counts, and so many of the largest changes.
void addCardBody(Sheet& sheet, const Heading& heading, const std::derived_from<Comparison> auto& whole,
                 qsizetype rowCount)
{
    auto shown = whole;
    narrow(shown, {.mostRows = rowCount, .showsProof = true});

    // Tests that only one run has are not worth a second line, for which a row would have to go.
    QList<StandingCount> counts = whole.counts;
    if (counts.size() > 3 && counts.last().standing == Standing::NotCompared)
        counts.removeLast();
    addBadges(sheet, counts);
    addNote(sheet, counts.isEmpty() ? heading.summary.first() : heading.causes.join(u' '),
            whole.runs.size() > 2 ? 1 : 2, sheet.body().bold());

    const int more = changesIn(whole) - changesIn(shown);
    const QString reasons = whyNoVerdict(shown.groups);
    addCardRows(sheet, heading, shown,
                dotted({more > 0 ? ChartText::tr("%n more change(s) not shown", nullptr, more) : QString(),
                        reasons.isEmpty() ? reasons : ChartText::tr("Without a verdict: %1").arg(reasons)}));
}

void addCardBody(Sheet& sheet, const Heading& heading, CardsBody cards, qsizetype rowCount)
{
    narrow(cards, {.mostRows = rowCount});
    addNote(sheet, heading.summary.first(), 3, sheet.body().bold());
    addCardRows(sheet, heading, cards, {});
}

void drawFittingCard(CardFrame& card, const auto& body, const QStringList& facts)
{
    Sheet& sheet = card.sheet();
    const auto addBody = [&](double height) {
        // Rows differ in height, so the count is found by trying.
        auto rowCount = static_cast<qsizetype>(height / (2 * sheet.em()));
        for (; rowCount > 0; --rowCount) {
            const std::unique_ptr<Sheet> trial = CardFrame::blankSheet(sheet.theme());
            addCardBody(*trial, card.heading(), body, rowCount);
            if (trial->cursor() <= height)
                break;
        }
        addCardBody(sheet, card.heading(), body, rowCount);
    };
    card.draw(addBody, facts, 2);
}

QList<Ranking> rankingsOf(const Results& results)
{
    QList<RowGroup> groups = results.groupsButSweeps();
    std::ranges::sort(groups, {}, [](const RowGroup& group) { return group.row->position; });
    QList<Ranking> rankings;
    for (const RowGroup& group : std::as_const(groups)) {
        if (deservesChart(*group.row))
            rankings << Ranking::of(results, *group.row);
    }
    return rankings;
}

QString keyToMargins(const QList<Ranking>& rankings)
{
    const auto hasMargins = [](const Ranking& ranking) {
        return std::ranges::any_of(ranking.bars, [](const Bar& bar) { return bar.margin.has_value(); });
    };
    return std::ranges::any_of(rankings, hasMargins)
               ? ChartText::tr("± and whiskers: %1 confidence interval.").arg(Wording::percent(confidence))
               : QString();
}

void addSweepsAndFoot(Poster& poster, const Results& results, const QStringList& keys)
{
    Sheet& sheet = poster.sheet();
    sheet.paragraph(poster.heading().leftOut, sheet.body().in(sheet.theme().mutedText));
    poster.gap(0.4);
    addOutline(sheet, {.lines = sweepLines(results.sweeps())});
    poster.addFoot(keys);
}

// One sentence, the means, and a chart for each test. Their bars are named, so the runs' details go to the foot.
void addValues(Poster& poster, const Results& results, const QStringList& leads)
{
    Sheet& sheet = poster.sheet();
    const bool needsKey = !results.sweeps().isEmpty();
    if (needsKey)
        poster.addTitleAndRuns(results.runs, {.hasColor = true});
    else
        poster.addTitle();
    poster.addFindings(leads);
    if (poster.options().rows.kind != RowChoice::Chosen)
        addMeans(sheet, Means::of(results));
    const QList<Ranking> rankings = rankingsOf(results);
    addRankings(sheet, rankings);

    QStringList runs;
    for (const ReportRun& run : results.areOfOneCard || needsKey ? QList<ReportRun>() : results.runs)
        runs << Wording::tagged(oneLine(run.bars.nameOr(cardName(run.header.device)), 40),
                                oneLine(driverName(run.header), 40));
    runs.removeDuplicates();
    const QString facts = dotted(CardFrame::factsOf(results.runs).first(results.areOfOneCard ? 2 : 1));
    addSweepsAndFoot(poster, results,
                     {dotted({facts, keyToMargins(rankings)}), Wording::abridged({dotted(runs)}, 1, 600).first()});
}

// `key` explains the chart of the changes.
void addComparison(Poster& poster, const std::derived_from<Comparison> auto& body, const QString& key)
{
    const Heading& heading = poster.heading();
    if (poster.options().chart == ChartKind::Values) {
        addValues(poster, body, QStringList{body.lead()} + heading.causes);
        return;
    }
    const QList<RowGroup> groups = body.groupsButSweeps();
    const bool isSeries = body.runs.size() > 2;
    poster.addTitleAndRuns(body.runs, {!body.sweeps().isEmpty(), !isSeries});
    poster.addFindings(body.counts.isEmpty() ? heading.summary
                                             : QStringList(isSeries ? 1 : 0, body.lead()) + heading.causes,
                       body.counts);
    addComparisonChart(poster.sheet(), body, groups, ChartDetail::Full);
    poster.gap(0.5);
    addSweepsAndFoot(poster, body, {groups.isEmpty() ? QString() : key});
}

} // namespace

void drawCard(CardFrame& card, const PairBody& body)
{
    drawFittingCard(card, body, CardFrame::factsOf(body.runs));
}

void drawCard(CardFrame& card, const SeriesBody& body)
{
    drawFittingCard(card, body, CardFrame::factsOf(body.runs));
}

// The last run's date and system say nothing of the other cards.
void drawCard(CardFrame& card, const CardsBody& body)
{
    const QStringList facts = CardFrame::factsOf(body.runs).first(1);
    if (body.runs.size() == 2) {
        drawFittingCard(card, body, facts);
        return;
    }
    const auto addBody = [&](double height) {
        Sheet& sheet = card.sheet();
        const double bottom = sheet.cursor() + height;
        CardsBody shown = body;
        narrow(shown, {.mostRows = 4});
        addNote(sheet, card.heading().summary.first(), 3, sheet.body().bold());
        sheet.take(4);
        // Many cards make it taller than other cards.
        const double rowEms =
            (bottom - sheet.cursor() - 6 * sheet.em()) / sheet.em() / static_cast<double>(body.runs.size());
        addBarGrid(sheet, rankingsOf(shown), std::clamp(rowEms, 1.25, 2.0));
        sheet.take(3);
        addNote(sheet, Means::of(body).failures, 1, sheet.small().in(sheet.theme().worse));
        addNote(sheet, card.heading().methodNote, 1, sheet.small());
    };
    card.draw(addBody, facts, 2);
}

void drawOneChart(CardFrame& card, const Results& results, const QString& id)
{
    Sheet& sheet = card.sheet();
    const Row row = results.find(id);
    const auto addBody = [&](double /*height*/) {
        if (!row->isSweep) {
            const Ranking ranking = Ranking::of(results, *row);
            addRanking(sheet, ranking);
            sheet.paragraph(keyToMargins({ranking}), sheet.small());
            addNote(sheet, card.heading().methodNote, 1, sheet.small());
            return;
        }
        RowGroup sweep = *std::ranges::find(results.groups, row, &RowGroup::row);
        ReportRow named = *row;
        for (qsizetype run = 0; run < results.runs.size(); ++run)
            named.cells[run].note = Wording::tagged(results.runs[run].barName, named.cells[run].note);
        sweep.row = std::make_shared<ReportRow>(named);
        addOutline(sheet, {.lines = sweepLines({sweep})});
    };
    card.draw(addBody, CardFrame::factsOf(results.runs).first(results.areOfOneCard ? 3 : 1), 2);
}

void drawPoster(Poster& poster, const PairBody& body)
{
    QStringList key{ChartText::tr("Right is better, for times too.")};
    const auto hasInterval = [](const RowGroup& group) { return group.row->cells[1].judgement.interval.has_value(); };
    if (std::ranges::any_of(body.groupsButSweeps(), hasInterval))
        key << ChartText::tr("Whiskers: %1 confidence interval. Grey band: too small to count.")
                   .arg(Wording::percent(confidence));
    addComparison(poster, body, key.join(u' '));
}

void drawPoster(Poster& poster, const SeriesBody& body)
{
    const QString against =
        ChartText::tr("Each run is compared with %1, and a dot is unchanged.").arg(body.runs.first().tag);
    addComparison(poster, body, joined({against, Matrix::of(body.runs, body.groupsButSweeps(), false).key()}, "  "));
}

void drawPoster(Poster& poster, const CardsBody& body)
{
    if (body.runs.size() > 2 || poster.options().chart == ChartKind::Values) {
        addValues(poster, body, poster.heading().summary);
        return;
    }
    poster.addTitleAndRuns(body.runs, {.hasColor = true});
    poster.addFindings(poster.heading().summary);
    addComparisonChart(poster.sheet(), body, body.groupsButSweeps(), ChartDetail::Full);
    poster.gap(0.5);
    addSweepsAndFoot(poster, body,
                     {ChartText::tr("Each row has a scale of its own. A ratio is against the other card.")});
}

} // namespace clgauge

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/valuescharts.h"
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
    addNote(sheet, dotted(heading.alsoChanged + QStringList{heading.methodNote}), 2, sheet.small());
}

// It has the counts, and so many of the largest changes.
void addCardBody(Sheet& sheet, const Heading& heading, const std::derived_from<Comparison> auto& whole,
                 qsizetype rowCount)
{
    auto shown = whole;
    // If nothing changed, some figures are the proof of it.
    if (std::ranges::all_of(whole.groups, &ReportRow::isQuiet, &RowGroup::row))
        sample(shown, rowCount);
    else
        narrow(shown, {.mostRows = rowCount});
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
    addNote(sheet, heading.summary.first(), cards.runs.size() > 4 ? 1 : 3, sheet.body().bold());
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

// `key` explains the chart of the changes.
void addChartsAndFoot(Poster& poster, const auto& body, const QString& key)
{
    Sheet& sheet = poster.sheet();
    const bool showsChange = poster.options().chart == ChartKind::Change;
    const QList<RowGroup> groups = body.groupsButSweeps();
    if (showsChange) {
        addComparisonChart(sheet, body, groups, ChartDetail::Full);
        poster.gap(0.5);
    } else {
        addOutline(sheet, {.lines = valuesLines(sheet, body, ChartDetail::Full)});
    }
    sheet.paragraph(poster.heading().leftOut, sheet.body().in(sheet.theme().mutedText));
    poster.gap(0.4);
    addOutline(sheet, {.lines = sweepLines(body.sweeps())});
    poster.addFoot(showsChange && !groups.isEmpty() ? key : QString());
}

void addPosterTop(Poster& poster, const Comparison& comparison, bool hasTags)
{
    const bool usesColors = poster.options().chart == ChartKind::Values || !comparison.sweeps().isEmpty();
    poster.addTitleAndRuns(comparison.runs, {usesColors, hasTags});
    poster.addFindings(comparison.counts.isEmpty() ? poster.heading().summary : poster.heading().causes,
                       comparison.counts);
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
    drawFittingCard(card, body, CardFrame::factsOf(body.runs).first(1));
}

void drawPoster(Poster& poster, const PairBody& body)
{
    QStringList key{ChartText::tr("Right is better, for times too.")};
    const auto hasInterval = [](const RowGroup& group) { return group.row->cells[1].judgement.interval.has_value(); };
    if (std::ranges::any_of(body.groupsButSweeps(), hasInterval))
        key << ChartText::tr("Whiskers: %1 confidence interval. Grey band: too small to count.")
                   .arg(Wording::percent(confidence));
    addPosterTop(poster, body, true);
    addChartsAndFoot(poster, body, key.join(u' '));
}

void drawPoster(Poster& poster, const SeriesBody& body)
{
    const QString against =
        ChartText::tr("Each run is compared with %1, and a dot is unchanged.").arg(body.runs.first().tag);
    addPosterTop(poster, body, false);
    addChartsAndFoot(poster, body, joined({against, Matrix::of(body.runs, body.groupsButSweeps(), false).key()}, "  "));
}

void drawPoster(Poster& poster, const CardsBody& body)
{
    poster.addTitleAndRuns(body.runs, {.hasColor = true});
    poster.addFindings(poster.heading().summary);
    addChartsAndFoot(poster, body,
                     ChartText::tr("Each row has a scale of its own. A ratio is against the slowest in its row."));
}

} // namespace clgauge

#include "core/analysis/heatmap.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/historychart.h"
#include "ui/charts/matrixchart.h"
#include "ui/charts/pictures/bodies.h"
#include "ui/charts/texts.h"

namespace clgauge {
namespace {

// It has the newest drivers. Without any change, the steady rows are the news.
Matrix newestOf(const HeatMapBody& map, qsizetype mostColumns)
{
    const qsizetype total = map.changed.columns.size();
    const qsizetype count = std::min(total, mostColumns);
    return Matrix{map.changed.columns, map.changed.rows.isEmpty() ? map.rest : map.changed.rows}.sliced(total - count,
                                                                                                        count);
}

QString earlierDrivers(const HeatMapBody& map, const Matrix& shown)
{
    const int count = map.changed.columns.size() - shown.columns.size();
    return count > 0 ? ChartText::tr("%n earlier driver(s) not shown", nullptr, count) : QString();
}

// It has as many rows as end above `bottom`, with a line to spare.
void addFittingHeatMap(Sheet& sheet, const HeatMapBody& map, double bottom)
{
    const Matrix matrix = newestOf(map, 9);
    MatrixChart chart(sheet, matrix);
    chart.addHeads(sheet);
    const double room = bottom - sheet.cursor() - sheet.small().lineHeight() - 2;
    const qsizetype rows =
        std::clamp<qsizetype>(static_cast<qsizetype>(room / (1.95 * sheet.em())), 0, matrix.rows.size());
    chart.setRowHeight(std::floor(std::min(room / std::max<qsizetype>(rows, 1), 2.4 * sheet.em())));
    QList<QList<Verdict>> verdicts;
    for (const MatrixRow& row : matrix.rows)
        std::ranges::transform(row.cells, std::back_inserter(verdicts.emplaceBack()), &MatrixCell::verdict);
    for (const qsizetype row : mostTellingRows(verdicts, rows))
        chart.addRow(sheet, matrix.rows[row]);

    const int moreRows = matrix.rows.size() - rows;
    const QString rest = moreRows > 0 ? ChartText::tr("%n more", nullptr, moreRows) : map.restWords;
    sheet.take(2);
    sheet.paragraph(
        sheet.small().elided(dotted({map.against, earlierDrivers(map, matrix), rest}), sheet.contentWidth()),
        sheet.small());
}

void addLead(Sheet& sheet, const QString& text)
{
    const TextStyle large = sheet.body().bold();
    const TextStyle lead = large.width(text) <= sheet.contentWidth() ? large : sheet.small().bold().in(large.color());
    for (const QString& line : lead.wrapped(text, sheet.contentWidth(), 3))
        sheet.paragraph(line, lead);
    sheet.take(3);
}

void addHistoryInFull(Sheet& sheet, const HistoryBody& history)
{
    addHistoryChart(sheet, history, 24 * sheet.em());
    QStringList key{ChartText::tr("A dot is a run, and its whisker one standard deviation of its passes each way.")};
    if (std::ranges::any_of(history.points, &HistoryPoint::isOtherMethod))
        key << ChartText::tr("A hollow dot is by another method.");
    if (!std::ranges::all_of(history.points, [](const HistoryPoint& point) { return point.value.has_value(); }))
        key << ChartText::tr("A cross is a run without a value.");
    sheet.paragraph(key.join(u' '), sheet.small());
    sheet.take(0.6 * sheet.em());
    for (const HistoryDriver& driver : history.drivers) {
        const HistoryPoint& judged = history.points[driver.judgedPoint];
        const QStringList facts{judged.value ? judged.text + u' ' + history.display.symbol : judged.text, judged.label,
                                judged.tool, judged.value ? Wording::passes(judged.passes) : QString(),
                                Wording::date(judged.created)};
        sheet.heading(driver.name, driver.step.hint, sheet.body().in(sheet.theme().verdict(driver.step.verdict)));
        sheet.paragraph(joined(facts, ChartText::tr(", ")), sheet.small());
        sheet.take(0.4 * sheet.em());
    }
}

} // namespace

void drawCard(CardFrame& card, const HistoryBody& body)
{
    Sheet& sheet = card.sheet();
    card.draw([&](double height) {
        const double bottom = sheet.cursor() + height;
        addLead(sheet, card.heading().summary.join(u' '));
        addHistoryChart(sheet, body, bottom - sheet.cursor() - 1);
    });
}

void drawCard(CardFrame& card, const HeatMapBody& body)
{
    Sheet& sheet = card.sheet();
    card.draw([&](double height) {
        const double bottom = sheet.cursor() + height;
        addLead(sheet, card.heading().summary.value(0));
        addFittingHeatMap(sheet, body, bottom);
    });
}

void drawPoster(Poster& poster, const HistoryBody& body)
{
    poster.addTitle();
    poster.addFindings(poster.heading().summary);
    if (!body.points.isEmpty())
        addHistoryInFull(poster.sheet(), body);
    poster.gap(0.4);
    poster.addFoot();
}

void drawPoster(Poster& poster, const HeatMapBody& body)
{
    Sheet& sheet = poster.sheet();
    poster.addTitle();
    poster.addFindings(poster.heading().summary);
    const Matrix matrix = newestOf(body, MatrixChart::roomForColumns(sheet));
    const MatrixChart chart(sheet, matrix);
    chart.addHeads(sheet);
    for (const MatrixRow& row : matrix.rows)
        chart.addRow(sheet, row);
    poster.gap(0.6);
    sheet.paragraph(earlierDrivers(body, matrix), sheet.small());
    sheet.paragraph(poster.heading().leftOut, sheet.small());
    poster.gap(0.4);
    poster.addFoot();
}

} // namespace clgauge

#include "ui/charts/pictures/historypictures.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/historychart.h"
#include "ui/charts/matrixchart.h"

namespace clgauge {
namespace {

// What the newest change made worse, and then a row of each driver's changes in turn. They keep their order.
QList<MatrixRow> mostTelling(QList<MatrixRow> rows, qsizetype count)
{
    QMap<std::pair<int, qsizetype>, QString> ranked;
    QHash<qsizetype, int> turns;
    std::optional<qsizetype> newest;
    for (const MatrixRow& row : std::as_const(rows)) {
        const auto last = std::find_if(row.cells.rbegin(), row.cells.rend(),
                                       [](const MatrixCell& cell) { return isChange(cell.verdict); });
        const qsizetype column = row.cells.rend() - last;
        newest = newest.value_or(column);
        const bool isUrgent = column > 0 && column == newest && isWorse(last->verdict);
        ranked.insert({isUrgent ? -1 : turns[column]++, ranked.size()}, row.id);
    }
    const QStringList chosen = ranked.values().mid(0, count);
    rows.removeIf([&](const MatrixRow& row) { return count < ranked.size() && !chosen.contains(row.id); });
    return rows;
}

class HistoryPictures
{
    Q_DECLARE_TR_FUNCTIONS(HistoryPictures)

public:
    // As many rows as end above `bottom`, with a line to spare. Without any change, the steady rows are the news.
    static void drawHeatMap(Sheet& sheet, const ReportHeatMap& map, std::optional<double> bottom = {})
    {
        const qsizetype total = map.changed.columns.size();
        const qsizetype count = std::min(total, bottom ? 9 : MatrixChart::roomForColumns(sheet));
        const bool isSteady = map.changed.rows.isEmpty();
        const Matrix matrix =
            Matrix{map.changed.columns, isSteady ? map.rest : map.changed.rows}.sliced(total - count, count);
        MatrixChart chart(sheet, matrix);
        chart.addHeads();
        qsizetype rows = matrix.rows.size();
        if (bottom) {
            const double room = *bottom - sheet.cursor() - sheet.small().lineHeight() - 2;
            rows = std::min(rows, static_cast<qsizetype>(room / (1.95 * sheet.em())));
            chart.setRowHeight(std::floor(std::min(room / std::max<qsizetype>(rows, 1), 2.4 * sheet.em())));
        }
        for (const MatrixRow& row : mostTelling(matrix.rows, rows))
            chart.addRow(row);

        const int moreRows = matrix.rows.size() - rows;
        const QString earlier =
            count < total ? tr("%n earlier driver(s) not shown", nullptr, total - count) : QString();
        sheet.take(bottom ? 2 : 0.6 * sheet.em());
        if (bottom) {
            const QString rest = moreRows > 0 ? tr("%n more", nullptr, moreRows) : map.restWords;
            sheet.paragraph(sheet.small().elided(dotted({tr("Each against the driver before it"), earlier, rest}),
                                                 sheet.contentWidth()),
                            sheet.small());
        } else {
            sheet.paragraph(earlier, sheet.small());
        }
    }

    static void drawHistory(Sheet& sheet, const ReportHistory& history)
    {
        addHistoryChart(sheet, history, 24 * sheet.em());
        QStringList key{tr("A dot is a run, and its whisker one standard deviation of its passes each way.")};
        if (std::ranges::any_of(history.points, &HistoryPoint::isOtherMethod))
            key << tr("A hollow dot is by another method.");
        if (!std::ranges::all_of(history.points, [](const HistoryPoint& point) { return point.value.has_value(); }))
            key << tr("A cross is a run without a value.");
        sheet.paragraph(key.join(u' '), sheet.small());
        sheet.take(0.6 * sheet.em());
        for (const HistoryDriver& driver : history.drivers) {
            const HistoryPoint& judged = history.points[driver.judgedPoint];
            const QStringList facts{
                judged.value ? judged.text + u' ' + history.display.symbol : judged.text, judged.label, judged.tool,
                judged.value ? Wording::passes(judged.passes) : QString(), Wording::date(judged.created)};
            sheet.heading(driver.name, driver.step.hint, sheet.body().in(sheet.theme().verdict(driver.step.verdict)));
            sheet.paragraph(joined(facts, tr(", ")), sheet.small());
            sheet.take(0.4 * sheet.em());
        }
    }
};

} // namespace

void addHistoryCard(Sheet& sheet, const Report& report, double height)
{
    const double bottom = sheet.cursor() + height;
    const QString text = report.heatMap ? report.summary.value(0) : report.summary.join(u' ');
    const TextStyle large = sheet.body().bold();
    const TextStyle lead = large.width(text) <= sheet.contentWidth() ? large : sheet.small().bold().in(large.color());
    for (const QString& line : lead.wrapped(text, sheet.contentWidth(), 3))
        sheet.paragraph(line, lead);
    sheet.take(3);
    if (report.heatMap)
        HistoryPictures::drawHeatMap(sheet, *report.heatMap, bottom);
    else if (report.history)
        addHistoryChart(sheet, *report.history, bottom - sheet.cursor() - 1);
}

void addHistoryInFull(Sheet& sheet, const Report& report)
{
    if (report.heatMap)
        HistoryPictures::drawHeatMap(sheet, *report.heatMap);
    else if (report.history && !report.history->points.isEmpty())
        HistoryPictures::drawHistory(sheet, *report.history);
    sheet.paragraph(report.leftOut, sheet.small());
    sheet.take(0.4 * sheet.em());
}

} // namespace clgauge

#include "ui/charts/passesview.h"

#include "ui/charts/graph.h"

namespace clgauge {
namespace {

// A test that failed in one pass still shows the others.
QList<double> plottedPasses(const ReportRow& row, const ReportCell& cell)
{
    QList<double> medians = cell.result && cell.result->unit == row.unit ? cell.result->passMedians() : QList<double>();
    for (double& median : medians)
        median /= row.display.divisor;
    return medians;
}

} // namespace

PassesView::PassesView(QWidget* parent)
    : SheetView(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Chart of the passes"));
}

void PassesView::setRow(const QList<ReportRun>& runs, const ReportRow& row)
{
    m_tags.clear();
    for (const ReportRun& run : runs)
        m_tags << (runs.size() > 1 ? run.tag : QString());
    m_row = row;
    refresh();
}

void PassesView::layOut(Sheet& sheet, double height)
{
    const qsizetype count = m_row.cells.size();
    if (count == 0)
        return;
    Extent extent;
    Scale lanes{.range = {0, static_cast<double>(count)}, .isBanded = true};
    for (qsizetype run = 0; run < count; ++run) {
        lanes.ticks.prepend(
            {static_cast<double>(count - run), sheet.small().elided(m_tags[run], sheet.contentWidth() / 3)});
        for (const double value : plottedPasses(m_row, m_row.cells[run]))
            extent.add(value);
    }
    const double em = sheet.em();
    sheet.take(0.4 * em);
    QRectF rect = sheet.take(std::clamp(height - 0.6 * em, (1.3 * count + 3) * em, (8 * count + 2) * em));
    Scale values =
        extent.interval ? Scale::around(*extent.interval, std::max(2, qRound(rect.width() / (9 * em)))) : Scale{};
    if (!values.ticks.isEmpty()) {
        values.ticks.last().label += u' ' + m_row.display.symbol;
        // Qt Charts leaves no room for the half of it that lies past the axis.
        rect.adjust(0, 0, -std::max(0.0, sheet.small().width(values.ticks.last().label) / 2 - em), 0);
    }
    Graph graph(sheet, rect, values, lanes);

    for (qsizetype run = 0; run < count; ++run) {
        const ReportCell& cell = m_row.cells[run];
        const QColor color = sheet.theme().run(run);
        const double middle = count - run - 0.5;
        // The first pass is at the top of its strip, so that drift shows as a slant.
        const QList<double> passes = plottedPasses(m_row, cell);
        QList<QPointF> dots;
        for (const double value : passes)
            dots << QPointF(value, middle + 0.6 * (0.5 - (dots.size() + 0.5) / passes.size()));
        if (cell.value) {
            const double mean = *cell.value / m_row.display.divisor;
            graph.addLine({{mean, middle - 0.42}, {mean, middle + 0.42}}, color, 2);
        } else {
            sheet.over().text(graph.placeOf({0, middle}) + QPointF(em / 2, 0), cell.text,
                              sheet.body().in(sheet.theme().status(cell.status.value_or(Status::Cancelled))));
        }
        graph.addDots(
            dots, translucent(color, 0.8), std::min(8.0, 0.4 * graph.area().height() / count),
            [passes, symbol = m_row.display.symbol](qsizetype i) {
                return tr("Pass %1: %2").arg(i + 1).arg(QLocale().toString(passes[i], 'g', 4) + u' ' + symbol);
            });
    }
}

} // namespace clgauge

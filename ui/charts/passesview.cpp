#include "ui/charts/passesview.h"

#include "ui/charts/plot.h"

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
        m_tags << (runs.size() == 2 ? run.tag : QString());
    m_row = row;
    refresh();
}

void PassesView::layOut(Sheet& sheet, double height)
{
    const qsizetype count = m_row.cells.size();
    if (count == 0)
        return;
    Extent extent;
    double tagWidth = sheet.small().width(m_row.display.symbol);
    for (qsizetype run = 0; run < count; ++run) {
        tagWidth = std::max(tagWidth, sheet.body().width(m_tags[run]));
        for (const double value : plottedPasses(m_row, m_row.cells[run]))
            extent.add(value);
    }
    const double em = sheet.em();
    const double lane = std::floor(std::clamp((height - 2.6 * em) / count, 1.3 * em, 8 * em));
    sheet.take(0.6 * em);
    const QRectF area = sheet.take(count * lane).adjusted(std::round(tagWidth + 2.6 * em), 0, -em, 0);
    const int steps = std::max(2, static_cast<int>(area.width() / (6 * em)));
    Plot plot(sheet, area, extent.interval ? Scale::around(*extent.interval, steps) : Scale{}, Plot::slotScale(count));
    plot.gridX();
    const double labelMiddle = sheet.take(1.6 * em).center().y();
    plot.labelX(labelMiddle);
    if (extent.interval)
        sheet.over().text({sheet.left(), labelMiddle}, m_row.display.symbol, sheet.small());

    for (qsizetype run = 0; run < count; ++run) {
        const ReportCell& cell = m_row.cells[run];
        const QColor color = sheet.theme().run(run);
        const double slot = count - 1 - run;
        const double y = plot.y(slot);
        const double indent = sheet.chip({sheet.left(), y}, run, count);
        sheet.over().text({sheet.left() + indent, y}, m_tags[run], sheet.body());

        // The first pass is at the top of its strip, so that drift shows as a slant.
        const QList<double> passes = plottedPasses(m_row, cell);
        QList<QPointF> dots;
        for (const double value : passes)
            dots << QPointF(value, slot + 0.6 * (0.5 - (dots.size() + 0.5) / passes.size()));
        plot.addDots(dots, color, sheet.theme().background, std::min(9.0, 0.45 * lane));
        if (cell.value) {
            const double x = plot.x(*cell.value / m_row.display.divisor);
            sheet.under().fill({x - 1, y - 0.44 * lane, 2, 0.88 * lane}, color);
        } else {
            const QColor textColor = sheet.theme().status(cell.status());
            sheet.over().text({area.left() + em / 2, y}, cell.text, sheet.body().in(textColor));
        }
    }
}

} // namespace clgauge

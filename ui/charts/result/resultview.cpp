#include "ui/charts/result/resultview.h"

#include "core/model/metricid.h"
#include "ui/charts/result/resultrows.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/sensorgraphs.h"
#include "ui/charts/sweepchart.h"
#include "ui/widgets/look.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace clgauge {

ResultView::ResultView(QWidget* parent)
    : SheetView(parent)
{
    setFrameShape(NoFrame);
    setAccessibleName(tr("Results"));
    setAccessibleDescription(tr("Up and Down choose a test. The Run page has the same figures in a table."));
}

void ResultView::setReport(const Report& report)
{
    if (report.runs.value(0).header.id != m_report.runs.value(0).header.id)
        verticalScrollBar()->setValue(0);
    m_report = report;
    refresh();
    choose({});
}

void ResultView::choose(const QString& testId)
{
    m_chosen = testId;
    viewport()->update();
    emit testChosen(testId);
}

void ResultView::layOut(Sheet& sheet, double /*height*/)
{
    m_lines.clear();
    if (!m_report.overview)
        return;
    const Overview& overview = *m_report.overview;
    const double em = sheet.em();
    sheet.take(look::tightGap);
    addTiles(sheet, overview.tiles, 8 * em);
    if (const SensorRuns sensors{m_report.runs.first().sensors}; hasSensorReadings(sensors)) {
        addSectionTitle(sheet, tr("Sensors"),
                        overview.workPerWatt.isEmpty()
                            ? QString()
                            : tr("Work per watt: %1 in fp32, by the highest power").arg(overview.workPerWatt));
        sheet.take(0.4 * em);
        addSensorGraphs(sheet, sensors, 15.5 * em);
    }
    m_lines = addResultRows(sheet, m_report);
    sheet.take(em);
    for (const ReportSweep& sweep : std::as_const(m_report.sweeps)) {
        addSweepChart(sheet, sweep);
        m_lines << sheet.regions().last();
    }
}

qsizetype ResultView::chosenLine() const
{
    const auto familyOf = [](const Region& line) { return metric::family(line.id); };
    return std::ranges::find(m_lines, metric::family(m_chosen), familyOf) - m_lines.begin();
}

void ResultView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    if (const qsizetype line = chosenLine(); line < m_lines.size()) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(translucent(sheet()->theme().accent, 0.12));
        painter->drawRoundedRect(m_lines[line].rect.adjusted(-look::gap, 0, look::gap, 0), look::radius, look::radius);
    }
    SheetView::drawBackground(painter, exposed);
}

void ResultView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || (event->key() == Qt::Key_Up && chosenLine() == 0)) {
        choose({});
        verticalScrollBar()->setValue(0);
    } else if (const auto line = lineAfterKey(*event, chosenLine(), m_lines.size())) {
        const Region target = m_lines[*line];
        choose(target.id);
        reveal(target.rect);
    } else {
        event->ignore();
    }
}

void ResultView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Region region = regionAt(event->pos()).value_or(Region{});
    choose(region.id == m_chosen ? QString() : region.id);
    if (!m_chosen.isEmpty())
        reveal(region.rect);
}

} // namespace clgauge

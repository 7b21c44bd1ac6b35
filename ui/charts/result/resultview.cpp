#include "ui/charts/result/resultview.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "ui/charts/result/resultrows.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/sensorgraphs.h"
#include "ui/charts/sweepchart.h"
#include "ui/charts/texts.h"
#include "ui/widgets/look.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace clgauge {
namespace {

Line tilesLine(const QList<Tile>& tiles)
{
    QStringList spoken;
    for (const Tile& tile : tiles)
        spoken << joined({tile.title, tile.figure, tile.unit}, " ");
    const auto draw = [tiles](Sheet& sheet) {
        sheet.take(look::tightGap);
        addTiles(sheet, tiles, 8 * sheet.em());
    };
    return plainLine(draw, spoken.join(u"; "));
}

Line sensorsLine(const SensorRuns& sensors)
{
    const auto draw = [=](Sheet& sheet) {
        addSectionTitle(sheet, ChartText::tr("Sensors"), {});
        sheet.take(0.4 * sheet.em());
        addSensorGraphs(sheet, sensors, 15.5 * sheet.em());
    };
    return plainLine(draw, ChartText::tr("Sensors"));
}

} // namespace

ResultView::ResultView(QWidget* parent)
    : LineView(parent)
{
    setAccessibleName(tr("Results"));
}

void ResultView::setRun(const RunBody& body)
{
    const RunId id = body.runs.first().header.id;
    const int scrolled = std::exchange(m_runId, id) == id ? verticalScrollBar()->value() : 0;
    RunBody all = body;
    all.groups = body.unfolded();
    setOutline([all](const Sheet& sheet) {
        QList<Line> lines{tilesLine(all.overview.tiles)};
        if (const SensorRuns sensors{all.runs.first().sensors}; hasSensorReadings(sensors))
            lines << sensorsLine(sensors);
        return Outline{.lines = lines << resultLines(sheet, all) << gapLine(1) << sweepLines(all.sweeps())};
    });
    if (scrolled > 0)
        executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    choose({});
}

// A width or a tile selects the line of its family.
void ResultView::choose(const QString& testId)
{
    m_chosen = testId;
    // The details that open take room, which must be known before the line is brought into view.
    emit testChosen(testId);
    QModelIndex line;
    for (int row = 0; row < model()->rowCount() && !testId.isEmpty(); ++row) {
        if (metric::family(model()->index(row, 0).data(rowIdRole).toString()) == metric::family(testId))
            line = model()->index(row, 0);
    }
    selectionModel()->setCurrentIndex(line, QItemSelectionModel::ClearAndSelect);
    scrollTo(line);
}

void ResultView::keyPressEvent(QKeyEvent* event)
{
    const QString before = m_chosen.isEmpty() ? QString() : currentIndex().data(rowIdRole).toString();
    // The first line gets to be current with the focus, and must not be skipped.
    if (!m_chosen.isEmpty() || event->key() != Qt::Key_Down || !currentIndex().isValid())
        LineView::keyPressEvent(event);
    const QString now = currentIndex().data(rowIdRole).toString();
    if (event->key() == Qt::Key_Home || (event->key() == Qt::Key_Up && now == before)) {
        choose({});
        scrollToTop();
    } else if (event->isAccepted() && now != before) {
        choose(now);
    }
}

void ResultView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QString id = regionAt(event->pos()).value_or(Region{indexAt(event->pos()).data(rowIdRole).toString()}).id;
    choose(id == m_chosen ? QString() : id);
}

// Dragging would select a line without choosing it.
void ResultView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        LineView::mouseMoveEvent(event);
}

} // namespace clgauge

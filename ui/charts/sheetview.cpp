#include "ui/charts/sheetview.h"

#include "ui/charts/graph.h"
#include "ui/widgets/look.h"
#include "ui/widgets/plaintext.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

namespace clgauge {

SheetView::SheetView(QWidget* parent)
    : QGraphicsView(parent)
{
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor); // Or each showing scrolls to the middle of the sheet.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &SheetView::refresh);
}

QRect SheetView::rectOf(const QString& regionId) const
{
    const qsizetype position = positionOf(regionId);
    return position < 0 ? QRect() : mapFromScene(regions()[position].rect).boundingRect();
}

QSize SheetView::sizeHint() const
{
    return QSize(30, 8) * fontMetrics().height();
}

void SheetView::refresh()
{
    m_refreshTimer.stop();
    m_laidOutFor = {};
    if (!isVisible())
        return;
    m_laidOutFor = roomForSheet();
    const ChartTheme theme = ChartTheme::of(*this);
    auto sheet = std::make_unique<Sheet>(theme, m_laidOutFor.width(), look::wideGap);
    layOut(*sheet, m_laidOutFor.height());
    sheet->finish();

    const int scrolled = verticalScrollBar()->value();
    m_sheet.swap(sheet);
    setScene(m_sheet.get());
    verticalScrollBar()->setValue(scrolled);
    viewport()->setAcceptDrops(false);
}

// The scroll bar's room is always kept, so that its coming and going moves nothing.
QSize SheetView::roomForSheet() const
{
    const bool scrolls = verticalScrollBarPolicy() != Qt::ScrollBarAlwaysOff;
    const int width = contentsRect().width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    return {std::max(width, 200), contentsRect().height()};
}

const QList<Region>& SheetView::regions() const
{
    static const QList<Region> none;
    return m_sheet ? m_sheet->regions() : none;
}

qsizetype SheetView::positionOf(const QString& regionId) const
{
    const auto found = std::ranges::find(regions(), regionId, &Region::id);
    return found == regions().end() ? -1 : found - regions().begin();
}

std::optional<Region> SheetView::regionAt(QPoint point) const
{
    return m_sheet ? m_sheet->regionAt(mapToScene(point)) : std::nullopt;
}

bool SheetView::isActivating(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    const QString value = m_sheet ? Graph::hoverAt(*m_sheet, mapToScene(event->pos())) : QString();
    // An empty text hides the last.
    if (std::exchange(m_showsValue, !value.isEmpty()) || m_showsValue)
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(value), viewport());
}

bool SheetView::event(QEvent* event)
{
    // The current row or dot is marked only while the view has the focus.
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QGraphicsView::event(event);
}

void SheetView::changeEvent(QEvent* event)
{
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_laidOutFor = {};
        m_refreshTimer.start();
    }
}

void SheetView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (isVisible() && m_laidOutFor != roomForSheet())
        m_refreshTimer.start();
}

void SheetView::showEvent(QShowEvent* event)
{
    QGraphicsView::showEvent(event);
    if (m_laidOutFor != roomForSheet())
        refresh();
}

bool SheetView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QGraphicsView::viewportEvent(event);
    if (m_showsValue)
        return true;
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto region = regionAt(help->pos());
    if (region && !region->hint.isEmpty())
        QToolTip::showText(help->globalPos(), plainToolTip(region->hint), viewport(),
                           mapFromScene(region->rect).boundingRect());
    else
        QToolTip::hideText();
    return true;
}

} // namespace clgauge

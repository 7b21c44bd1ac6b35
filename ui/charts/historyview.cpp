#include "ui/charts/historyview.h"

#include "ui/charts/historychart.h"

#include <QKeyEvent>

namespace clgauge {

HistoryView::HistoryView(QWidget* parent)
    : SheetView(parent)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(13 * fontMetrics().height());
    setAccessibleName(tr("Chart of the test over time"));
    setAccessibleDescription(tr("Left and Right move between runs, and Space picks one. The table has the same runs."));
}

void HistoryView::setHistory(const HistoryBody& history)
{
    m_history = history;
    m_current = -1;
    refresh();
}

void HistoryView::setPicked(const RunIds& runIds)
{
    m_picked = runIds;
    viewport()->update();
}

void HistoryView::layOut(Sheet& sheet, double height)
{
    sheet.take(0.7 * sheet.em());
    addHistoryChart(sheet, m_history, height - 1.1 * sheet.em());
}

void HistoryView::drawForeground(QPainter* painter, const QRectF& exposed)
{
    SheetView::drawForeground(painter, exposed);
    const auto ring = [&](qsizetype position, const QPen& pen, double radius) {
        if (position < 0 || position >= regions().size())
            return;
        painter->setPen(pen);
        painter->setBrush(Qt::NoBrush);
        painter->drawEllipse(regions()[position].rect.center(), radius, radius);
    };
    for (const RunId& runId : std::as_const(m_picked))
        ring(positionOf(runId.text), QPen(sheet()->theme().text, 2), 8);
    if (hasFocus())
        ring(m_current, QPen(palette().color(QPalette::Highlight), 1.5, Qt::DotLine), 11);
}

void HistoryView::keyPressEvent(QKeyEvent* event)
{
    const qsizetype last = regions().size() - 1;
    const QHash<int, qsizetype> targets{{Qt::Key_Left, m_current < 0 ? last : m_current - 1},
                                        {Qt::Key_Right, m_current + 1},
                                        {Qt::Key_Home, 0},
                                        {Qt::Key_End, last}};
    if (last >= 0 && targets.contains(event->key())) {
        m_current = std::clamp<qsizetype>(targets[event->key()], 0, last);
        viewport()->update();
    } else if (m_current >= 0 && m_current <= last && isActivating(*event)) {
        emit dotChosen({regions()[m_current].id});
    } else {
        event->ignore();
    }
}

void HistoryView::mousePressEvent(QMouseEvent* event)
{
    if (const auto region = regionAt(event->pos()); region && event->button() == Qt::LeftButton) {
        m_current = positionOf(region->id);
        emit dotChosen({region->id});
    }
}

} // namespace clgauge

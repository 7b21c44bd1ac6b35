#include "ui/charts/compare/reportview.h"

#include "core/report/outline.h"
#include "ui/charts/compare/changechart.h"
#include "ui/charts/compare/valuescharts.h"
#include "ui/charts/sweepchart.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace clgauge {

ReportView::ReportView(QWidget* parent)
    : SheetView(parent)
{
    setAccessibleName(tr("Chart of the results"));
    setAccessibleDescription(tr("The arrow keys select a row and open a group. The Table view has the same figures."));
}

void ReportView::setReport(const Report& report, ChartKind kind, const RowState& state)
{
    m_report = report;
    m_kind = kind;
    m_state = state;
    m_anchor = state.current;
    verticalScrollBar()->setValue(0);
    refresh();
}

QList<ChartRow> ReportView::visibleRows(bool inCatalogOrder) const
{
    QList<Branch> branches = outlineOf(m_report.rows);
    if (inCatalogOrder)
        std::ranges::sort(branches, {}, [&](const Branch& branch) { return m_report.rows[branch.row].position; });
    QList<ChartRow> rows;
    for (const Branch& branch : std::as_const(branches)) {
        rows << ChartRow{m_report.rows[branch.row], branch.children.isEmpty() ? ChartRow::Leaf : ChartRow::Closed};
        if (branch.children.isEmpty() || !m_state.expanded.contains(rows.last().row.id))
            continue;
        rows.last().kind = ChartRow::Open;
        for (const qsizetype child : branch.children)
            rows << ChartRow{m_report.rows[child], ChartRow::Child};
    }
    return rows;
}

void ReportView::layOut(Sheet& sheet, double /*height*/)
{
    m_headsHeight = 0;
    sheet.take(0.4 * sheet.em());
    if (m_report.isComparison() && m_kind == ChartKind::Change) {
        const double top = sheet.cursor();
        if (const double heads = addChangeChart(sheet, m_report.runs, visibleRows(false)); heads > 0)
            m_headsHeight = top + heads;
    } else {
        sheet.take(0.4 * sheet.em());
        addValuesCharts(sheet, visibleRows(true));
    }
    m_rowsBottom = sheet.cursor();
    sheet.take(0.5 * sheet.em());
    for (const ReportSweep& sweep : std::as_const(m_report.sweeps))
        addSweepChart(sheet, sweep);
}

void ReportView::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const QColor highlight = palette().color(QPalette::Active, QPalette::Highlight);
    for (const Region& region : regions()) {
        const bool isSelected = m_state.selected.contains(region.id);
        const bool isFocused = hasFocus() && region.id == m_state.current;
        if (!isSelected && !isFocused)
            continue;
        const bool isTall = region.rect.height() > 10 * fontMetrics().height();
        painter->setPen(isFocused || isTall ? QPen(highlight) : QPen(Qt::NoPen));
        painter->setBrush(isSelected ? QBrush(translucent(highlight, isTall ? 0.06 : 0.2)) : QBrush());
        painter->drawRoundedRect(QRectF(region.rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    SheetView::drawBackground(painter, exposed);
}

void ReportView::drawForeground(QPainter* painter, const QRectF& exposed)
{
    SheetView::drawForeground(painter, exposed);
    const double scrolled = mapToScene(0, 0).y();
    if (m_headsHeight == 0 || scrolled <= 0)
        return;
    const QRectF heads(0, 0, sceneRect().width(), m_headsHeight);
    painter->save();
    painter->translate(0, std::min(scrolled, m_rowsBottom - m_headsHeight));
    painter->setClipRect(heads);
    painter->fillRect(heads, sheet()->theme().background);
    sheet()->over().paint(*painter, heads);
    painter->restore();
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    const qsizetype current = positionOf(m_state.current);
    const qsizetype page = std::max(1, viewport()->height() / (2 * fontMetrics().height()));
    const QHash<int, qsizetype> targets{
        {Qt::Key_Up, current - 1},          {Qt::Key_Down, current + 1}, {Qt::Key_PageUp, current - page},
        {Qt::Key_PageDown, current + page}, {Qt::Key_Home, 0},           {Qt::Key_End, regions().size() - 1}};
    if (targets.contains(event->key())) {
        moveTo(targets[event->key()], event->modifiers());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        setExpanded(m_state.current, event->key() == Qt::Key_Right);
    } else if (event->key() == Qt::Key_Space) {
        toggleSelected(m_state.current);
    } else if (event->matches(QKeySequence::SelectAll)) {
        for (const Region& region : regions())
            m_state.selected << region.id;
        viewport()->update();
    } else {
        event->ignore();
    }
}

void ReportView::mousePressEvent(QMouseEvent* event)
{
    const auto region = regionAt(event->pos());
    const bool isOnHeads = event->pos().y() < m_headsHeight && mapToScene(event->pos()).y() < m_rowsBottom;
    if (!region || isOnHeads || event->button() != Qt::LeftButton)
        return;
    if (event->pos().x() < sheet()->left() + 1.2 * sheet()->em())
        setExpanded(region->id, !m_state.expanded.contains(region->id));
    moveTo(positionOf(region->id), event->modifiers());
    if (event->modifiers() & Qt::ControlModifier)
        toggleSelected(region->id);
}

void ReportView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto region = regionAt(event->pos()); region && region->id == m_state.current)
        setExpanded(region->id, !m_state.expanded.contains(region->id));
}

void ReportView::moveTo(qsizetype position, Qt::KeyboardModifiers modifiers)
{
    if (regions().isEmpty())
        return;
    position = std::clamp<qsizetype>(position, 0, regions().size() - 1);
    const Region region = regions()[position];
    m_state.current = region.id;
    if (!(modifiers & Qt::ShiftModifier) || positionOf(m_anchor) < 0)
        m_anchor = region.id;
    if (!(modifiers & Qt::ControlModifier)) {
        const qsizetype anchor = positionOf(m_anchor);
        m_state.selected.clear();
        for (qsizetype i = std::min(anchor, position); i <= std::max(anchor, position); ++i)
            m_state.selected << regions()[i].id;
    }
    ensureVisible(region.rect.adjusted(0, -m_headsHeight, 0, 0), 0, 0);
    viewport()->update();
    emit currentChanged();
}

void ReportView::toggleSelected(const QString& id)
{
    if (!m_state.selected.remove(id) && !id.isEmpty())
        m_state.selected << id;
    viewport()->update();
}

void ReportView::setExpanded(const QString& id, bool expanded)
{
    if (expanded)
        m_state.expanded << id;
    else
        m_state.expanded.remove(id);
    refresh();
}

} // namespace clgauge

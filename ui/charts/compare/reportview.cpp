#include "ui/charts/compare/reportview.h"

#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/valuescharts.h"
#include "ui/charts/sweepchart.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace clgauge {

namespace {

// Of the ids of folds, which must be those of no test.
constexpr QLatin1String foldPrefix("fold ");

} // namespace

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

void ReportView::addRowsOf(const RowGroup& group, bool isFolded, QList<ChartRow>& rows) const
{
    if (group.others.isEmpty() || !m_state.expanded.contains(group.row.id)) {
        rows << ChartRow{isFolded ? group.folded() : group.row,
                         group.others.isEmpty() ? ChartRow::Leaf : ChartRow::Closed};
        return;
    }
    rows << ChartRow{group.row, ChartRow::Open};
    for (const ReportRow& other : group.others)
        rows << ChartRow{other, ChartRow::Child};
}

QList<ChartRow> ReportView::changeRows() const
{
    QList<ChartRow> rows;
    QMap<Outcome, QList<RowGroup>> folds;
    for (const RowGroup& group : m_report.groups) {
        if (!m_report.isVersus && group.row.isQuiet())
            folds[group.row.outcome()] << group;
        else if (!m_report.isVersus || !group.isSweep)
            addRowsOf(group, true, rows);
    }
    for (const auto& [outcome, groups] : folds.asKeyValueRange()) {
        const QString id = foldPrefix + QString::number(qToUnderlying(outcome));
        // A fold with nothing above it would leave the page empty.
        const bool isOpen = rows.isEmpty() || m_state.expanded.contains(id);
        if (!rows.isEmpty()) {
            rows << ChartRow{{.id = id, .title = OutcomeCount{outcome, static_cast<int>(groups.size())}.words()},
                             isOpen ? ChartRow::Open : ChartRow::Closed};
        }
        for (const RowGroup& group : isOpen ? groups : QList<RowGroup>())
            addRowsOf(group, true, rows);
    }
    return rows;
}

QList<ChartRow> ReportView::valueRows() const
{
    QList<RowGroup> groups = m_report.groups;
    groups.removeIf([](const RowGroup& group) { return group.isSweep; });
    std::ranges::sort(groups, {}, [](const RowGroup& group) { return group.row.position; });
    QList<ChartRow> rows;
    for (const RowGroup& group : std::as_const(groups))
        addRowsOf(group, false, rows);
    return rows;
}

void ReportView::layOut(Sheet& sheet, double /*height*/)
{
    const bool showsChange = m_report.isComparison() && m_kind == ChartKind::Change;
    double heads = 0;
    if (showsChange) {
        heads = addComparisonChart(sheet, m_report, changeRows());
    } else {
        sheet.take(0.8 * sheet.em());
        addValuesCharts(sheet, valueRows());
    }
    keepInView(heads, sheet.cursor());
    sheet.take(0.5 * sheet.em());
    const QList<Region> rows = sheet.regions();
    for (const ReportSweep& sweep : std::as_const(m_report.sweeps)) {
        if (!showsChange || m_report.isVersus || std::ranges::count(rows, sweep.id, &Region::id) > 0)
            addSweepChart(sheet, sweep);
    }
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
        painter->setBrush(isSelected ? QBrush(translucent(highlight, isTall ? 0.05 : 0.13)) : QBrush());
        painter->drawRoundedRect(QRectF(region.rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
    SheetView::drawBackground(painter, exposed);
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    if (const auto line = lineAfterKey(*event, positionOf(m_state.current), regions().size())) {
        moveTo(*line, event->modifiers());
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        setExpanded(m_state.current, event->key() == Qt::Key_Right);
    } else if (event->key() == Qt::Key_Space) {
        toggleSelected(m_state.current);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activateCurrent();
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
    if (!region || event->button() != Qt::LeftButton)
        return;
    if (event->pos().x() < sheet()->left() + 1.2 * sheet()->em() || region->id.startsWith(foldPrefix))
        setExpanded(region->id, !m_state.expanded.contains(region->id));
    moveTo(positionOf(region->id), event->modifiers());
    if (event->modifiers() & Qt::ControlModifier)
        toggleSelected(region->id);
}

void ReportView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto region = regionAt(event->pos());
        region && region->id == m_state.current && !region->id.startsWith(foldPrefix))
        emit detailRequested();
}

void ReportView::activateCurrent()
{
    if (m_state.current.startsWith(foldPrefix))
        setExpanded(m_state.current, !m_state.expanded.contains(m_state.current));
    else
        emit detailRequested();
}

void ReportView::moveTo(qsizetype position, Qt::KeyboardModifiers modifiers)
{
    // The curve of a sweep that has a row is no stop of its own.
    const auto isRepeat = [&](qsizetype each) { return positionOf(regions()[each].id) != each; };
    while (isRepeat(position))
        --position;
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
    reveal(region.rect);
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

#include "ui/sidebar/sidebar.h"

#include "ui/sidebar/sidebardelegate.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace clgauge {

Sidebar::Sidebar(const Workspace& workspace)
    : m_workspace(workspace)
    , m_model(workspace)
{
    setAccessibleName(tr("Devices and saved runs"));
    setModel(&m_model);
    setItemDelegate(new SidebarDelegate(this));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setUniformRowHeights(true);
    setIndentation(13);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(180);

    connect(&workspace, &Workspace::changed, this, &Sidebar::rebuild);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isApplying)
            return;
        m_wantedKeys.clear();
        for (const SidebarRow& row : selectedRows())
            m_wantedKeys << row.key;
        m_wantedCardKey = selection().cardKeys.value(0);
        emit selectionUpdated();
    });
    for (const bool isExpanded : {true, false}) {
        connect(this, isExpanded ? &QTreeView::expanded : &QTreeView::collapsed, this,
                [this, isExpanded](const QModelIndex& index) {
                    if (!m_isApplying)
                        m_expansion.insert(m_model.rowAt(index).key, isExpanded);
                });
    }
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (m_model.rowAt(index).isRun())
            emit runsActivated();
    });
    rebuild();
}

QList<SidebarRow> Sidebar::selectedRows() const
{
    QList<SidebarRow> rows;
    for (const QModelIndex& index : selectedIndexes())
        rows << m_model.rowAt(index);
    return rows;
}

Selection Sidebar::selection() const
{
    Selection selection;
    for (const SidebarRow& row : selectedRows()) {
        selection.cardKeys << row.cardKey;
        selection.deviceKeys << row.deviceKey;
        if (row.isRun() || (row.kind == SidebarRow::Kind::Driver && !row.isPresent))
            selection.runIds << row.runIds.first();
        if (row.finding)
            selection.finding = *row.finding;
    }
    selection = {distinct(selection.cardKeys), distinct(selection.deviceKeys), distinct(selection.runIds),
                 selection.finding};
    const Library& library = m_workspace.library();
    selection.runIds.removeIf([&](const RunId& id) { return !library.find(id); });
    std::ranges::sort(selection.runIds, [&](const RunId& first, const RunId& second) {
        return isNewer(*library.find(second), *library.find(first));
    });
    return selection;
}

void Sidebar::search(const QString& text)
{
    m_searchWords = text.simplified().split(u' ', Qt::SkipEmptyParts);
    rebuild();
}

void Sidebar::rebuild()
{
    const int scrolled = verticalScrollBar()->value();
    {
        const QScopedValueRollback applying(m_isApplying, true);
        m_model.rebuild(m_searchWords);
        scheduleDelayedItemsLayout(); // Or each expansion lays the tree out again.
        restoreExpansion({});
    }
    applySelection();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void Sidebar::restoreExpansion(const QModelIndex& parent)
{
    constexpr int driversOpenAtFirst = 3;
    for (const SidebarRow* row : m_model.rowAt(parent).children) {
        const QModelIndex index = m_model.index(row->position, 0, parent);
        if (!m_searchWords.isEmpty()
            || m_expansion.value(row->key, !parent.isValid() || row->position < driversOpenAtFirst))
            expand(index);
        if (!parent.isValid())
            restoreExpansion(index);
    }
}

void Sidebar::applySelection()
{
    QItemSelection rows;
    const auto add = [&](const QModelIndex& index) {
        if (index.isValid())
            rows.select(index, index);
    };
    for (const RowKey& key : std::as_const(m_wantedKeys))
        add(m_model.indexOf(key));
    if (rows.isEmpty())
        add(m_model.indexOf(m_wantedCardKey));
    for (const SidebarRow* row : m_model.rowAt({}).children) {
        if (rows.isEmpty() && row->kind == SidebarRow::Kind::Card)
            add(m_model.indexOf(row->key));
    }
    if (rows.isEmpty() && m_workspace.isSettled())
        add(m_model.index(0, 0, {}));
    {
        const QScopedValueRollback applying(m_isApplying, true);
        for (const QItemSelectionRange& range : std::as_const(rows)) {
            for (QModelIndex above = range.parent(); above.isValid(); above = above.parent())
                expand(above);
        }
        selectionModel()->setCurrentIndex(rows.isEmpty() ? QModelIndex() : QModelIndex(rows.last().topLeft()),
                                          QItemSelectionModel::NoUpdate);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    emit selectionUpdated();
}

} // namespace clgauge

#include "ui/pages/compare/rowstate.h"

#include "ui/charts/lineview.h"

namespace clgauge {
namespace {

QString idOfRow(const QModelIndex& index)
{
    return index.data(rowIdRole).toString();
}

QModelIndexList rowsBelow(const QAbstractItemModel& model, const QModelIndex& parent = {})
{
    QModelIndexList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (const QModelIndex index = model.index(row, 0, parent); !idOfRow(index).isEmpty())
            rows << index << rowsBelow(model, index);
    }
    return rows;
}

} // namespace

RowState RowState::of(const QTreeView& view)
{
    RowState state{idOfRow(view.currentIndex())};
    for (const QModelIndex& index : view.selectionModel()->selectedRows())
        state.selected << idOfRow(index);
    for (const QModelIndex& index : rowsBelow(*view.model())) {
        if (view.isExpanded(index))
            state.expanded << idOfRow(index);
    }
    return state;
}

void RowState::applyTo(QTreeView& view) const
{
    const QModelIndexList rows = rowsBelow(*view.model());
    QModelIndex found = rows.value(0);
    QItemSelection selection;
    for (const QModelIndex& index : rows) {
        const QString id = idOfRow(index);
        if (expanded.contains(id))
            view.expand(index);
        if (selected.contains(id))
            selection.select(index, index);
        found = id == current ? index : found;
    }
    view.selectionModel()->select(selection.isEmpty() ? QItemSelection(found, found) : selection,
                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    view.selectionModel()->setCurrentIndex(found, QItemSelectionModel::NoUpdate);
}

} // namespace clgauge

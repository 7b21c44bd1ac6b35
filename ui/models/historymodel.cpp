#include "ui/models/historymodel.h"

namespace clgauge {

void HistoryModel::setHistory(const ReportHistory& history)
{
    setTable({});
    m_history = history;
    setRows(historyColumns(history), history.points.size(), [this](int row) { return historyRow(m_history, row); });
}

void HistoryModel::setPicked(const RunIds& runIds)
{
    m_picked = runIds;
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::CheckStateRole});
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::CheckStateRole || index.column() != 0)
        return CellModel::data(index, role);
    return m_picked.contains(m_history.points[index.row()].runId) ? Qt::Checked : Qt::Unchecked;
}

bool HistoryModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    emit runChosen(RunId(m_history.points.at(index.row()).runId));
    return true;
}

Qt::ItemFlags HistoryModel::flags(const QModelIndex& index) const
{
    return CellModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

} // namespace clgauge

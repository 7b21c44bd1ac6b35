#include "ui/models/historymodel.h"

#include "core/report/columns.h"

namespace clgauge {
namespace {

// Leaves room for the notes. The whole sentence is in the tool tip, and stays where no figure can stand for it.
QString stepInBrief(const MatrixCell& step)
{
    const bool hasFigure = step.verdict == Verdict::Slower || step.verdict == Verdict::Faster;
    if (!hasFigure && step.verdict != Verdict::Unchanged)
        return step.hint;
    QString text = hasFigure ? step.text() : HistoryModel::tr("unchanged");
    if (step.mark == MatrixCell::Mark::Recovered)
        return HistoryModel::tr("%1, recovered").arg(text);
    if (step.mark == MatrixCell::Mark::StillWorse)
        return HistoryModel::tr("%1, still worse").arg(text);
    return text;
}

} // namespace

void HistoryModel::setHistory(const HistoryBody& history)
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
    const bool isStep = index.isValid() && index.column() == columnCount() - 2;
    if (role == Qt::DisplayRole && isStep && !CellModel::data(index, role).toString().isEmpty())
        return stepInBrief(m_history.drivers[m_history.points[index.row()].driver].step);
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

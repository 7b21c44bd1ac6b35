#include "ui/models/cellmodel.h"

#include "ui/widgets/plaintext.h"

namespace clgauge {

void CellModel::setTable(const ReportTable& table)
{
    setRows(table.columns, table.rows.size(), [rows = table.rows](int row) { return rows[row]; });
}

void CellModel::setRows(const QList<ReportTable::Column>& columns, int count, RowMaker makeRow)
{
    beginResetModel();
    m_columns = columns;
    m_count = count;
    m_makeRow = std::move(makeRow);
    endResetModel();
}

int CellModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_count;
}

int CellModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns.size();
}

QVariant CellModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = m_makeRow(index.row()).value(index.column());
    constexpr int alwaysFits = 20;
    if (role == Qt::ToolTipRole)
        return text.size() > alwaysFits ? plainToolTip(text) : QVariant();
    return text;
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (m_columns[section].isNumeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

} // namespace clgauge

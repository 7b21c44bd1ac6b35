#include "ui/models/reportmodel.h"

#include "ui/charts/lineview.h"
#include "ui/widgets/plaintext.h"

namespace clgauge {

void ReportModel::setReport(const Report& report)
{
    beginResetModel();
    const auto* results = report.as<Results>();
    m_columns = columnsOf(report);
    m_groups = results ? results->groups : QList<RowGroup>();
    endResetModel();
}

void ReportModel::setTheme(const ChartTheme& theme)
{
    m_theme = theme;
    if (!m_groups.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::ForegroundRole});
}

// An index's internal id is its parent's row plus one.
QModelIndex ReportModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex ReportModel::parent(const QModelIndex& child) const
{
    return child.internalId() > 0 ? index(static_cast<int>(child.internalId()) - 1, 0) : QModelIndex();
}

int ReportModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_groups.size();
    return parent.internalId() == 0 && parent.column() == 0 ? m_groups[parent.row()].others.size() : 0;
}

int ReportModel::columnCount(const QModelIndex& /*parent*/) const
{
    return m_columns.size() + 1;
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const bool isChild = index.internalId() > 0;
    const RowGroup& group = m_groups[isChild ? static_cast<int>(index.internalId()) - 1 : index.row()];
    const ReportRow& row = isChild ? *group.others[index.row()] : *group.row;
    const RowColumn* column = index.column() > 0 ? &m_columns[index.column() - 1] : nullptr;
    switch (role) {
    case rowIdRole:
        return row.id;
    case Qt::DisplayRole:
        return column ? column->text(row) : isChild ? group.titleOf(row) : row.title;
    case Qt::ToolTipRole: {
        if (!column)
            return plainToolTip(row.description);
        const ReportCell& cell = row.cells[column->run];
        return plainToolTip(cell.remark.isEmpty() ? cell.note : cell.remark);
    }
    case Qt::ForegroundRole:
        return column ? color(row, *column) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const RowColumn column = m_columns.value(section - 1, {titleOfFirstColumn()});
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (column.isNumeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    return role == Qt::DisplayRole ? column.title : QVariant();
}

QVariant ReportModel::color(const ReportRow& row, const RowColumn& column) const
{
    const ReportCell& cell = row.cells[column.run];
    switch (column.kind) {
    case RowColumn::Kind::Words:
        return column.run > 0 ? m_theme.verdict(cell.judgement.verdict) : QVariant();
    case RowColumn::Kind::Figure:
        return cell.value ? QVariant() : m_theme.status(cell.status.value_or(Status::Cancelled));
    case RowColumn::Kind::Aside:
        break;
    }
    return m_theme.mutedText;
}

} // namespace clgauge

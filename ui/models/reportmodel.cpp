#include "ui/models/reportmodel.h"

#include "core/report/wording.h"
#include "ui/widgets/plaintext.h"

namespace clgauge {

void ReportModel::setReport(const Report& report)
{
    beginResetModel();
    chooseColumns(report);
    m_groups = report.groups;
    endResetModel();
}

void ReportModel::chooseColumns(const Report& report)
{
    const qsizetype count = report.runs.size();
    m_columns = {{Field::Title, 0, tr("Test")}};
    for (qsizetype run = 0; run < count; ++run)
        m_columns << Column{Field::Value, run, report.runs[run].tag};
    m_columns << Column{Field::Unit, 0, tr("Unit")};
    if (report.isVersus) {
        m_columns << Column{Field::Standing, 0, tr("Ahead")};
        return;
    }
    for (qsizetype run = 1; run < count; ++run)
        m_columns << Column{Field::Words, run,
                            count == 2 ? tr("Verdict") : tr("Verdict on %1").arg(report.runs[run].tag)};
    if (count == 2)
        m_columns << Column{Field::Interval, 1, tr("%1 interval").arg(Wording::percent(confidence))};
    if (std::ranges::any_of(report.rows, [](const ReportRow& row) { return row.cells.last().peak.has_value(); })
        && count <= 2)
        m_columns << Column{Field::Peak, count - 1, tr("Of peak")};
    if (count == 1)
        m_columns << Column{Field::Note, 0, tr("Note")};
}

void ReportModel::setTheme(const ChartTheme& theme)
{
    m_theme = theme;
    if (!m_groups.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::ForegroundRole});
}

QModelIndex ReportModel::indexOf(const QString& id) const
{
    for (int top = 0; top < m_groups.size(); ++top) {
        const QList<ReportRow>& children = m_groups[top].others;
        if (m_groups[top].row.id == id)
            return index(top, 0);
        if (const auto child = std::ranges::find(children, id, &ReportRow::id); child != children.end())
            return index(static_cast<int>(child - children.begin()), 0, index(top, 0));
    }
    return {};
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
    return m_columns.size();
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ReportRow& row =
        index.internalId() == 0 ? m_groups[index.row()].row : m_groups[index.internalId() - 1].others[index.row()];
    const Column& column = m_columns[index.column()];
    const ReportCell& cell = row.cells[column.run];
    switch (role) {
    case IdRole:
        return row.id;
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        if (column.field == Field::Title)
            return plainToolTip(row.description);
        return plainToolTip(cell.remark.isEmpty() ? cell.note : cell.remark);
    case Qt::ForegroundRole:
        return color(cell, column.field);
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    const Column& column = m_columns[section];
    if (role == Qt::TextAlignmentRole) {
        const bool isNumeric = column.field == Field::Value || column.field == Field::Peak;
        return (Qt::AlignVCenter | (isNumeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

QString ReportModel::text(const ReportRow& row, const Column& column)
{
    const ReportCell& cell = row.cells[column.run];
    switch (column.field) {
    case Field::Title:
        return row.title;
    case Field::Value:
        return cell.text;
    case Field::Unit:
        return row.display.symbol;
    case Field::Words:
        return cell.words;
    case Field::Standing:
        return row.standing;
    case Field::Interval:
        return cell.judgement.interval ? Wording::interval(*cell.judgement.interval, row.unit) : QString();
    case Field::Peak:
        return cell.peak ? Wording::percent(cell.peak->share) : QString();
    case Field::Note:
        break;
    }
    return cell.note;
}

QVariant ReportModel::color(const ReportCell& cell, Field field) const
{
    if (field == Field::Words)
        return m_theme.verdict(cell.judgement.verdict);
    if (field == Field::Value)
        return cell.value ? QVariant() : m_theme.status(cell.status());
    return field == Field::Title || field == Field::Standing ? QVariant() : m_theme.mutedText;
}

} // namespace clgauge

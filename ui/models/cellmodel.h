#pragma once

#include "core/report/table.h"

#include <QAbstractTableModel>

#include <functional>

namespace clgauge {

// A table of text, whose rows are made only when they are shown.
class CellModel : public QAbstractTableModel
{
public:
    using RowMaker = std::function<QStringList(int row)>;
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const ReportTable& table);
    void setRows(const QList<ReportTable::Column>& columns, int count, RowMaker makeRow);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<ReportTable::Column> m_columns;
    int m_count = 0;
    RowMaker m_makeRow;
};

} // namespace clgauge

#pragma once

#include "core/report/columns.h"
#include "ui/charts/theme.h"

#include <QAbstractItemModel>

namespace clgauge {

// A report as a tree: a best width opens to the other widths, and a sweep to its points.
class ReportModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setReport(const Report& report);
    void setTheme(const ChartTheme& theme);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant color(const ReportRow& row, const RowColumn& column) const;

    QList<RowColumn> m_columns; // Those after the titles.
    QList<RowGroup> m_groups;
    ChartTheme m_theme = ChartTheme::light();
};

} // namespace clgauge

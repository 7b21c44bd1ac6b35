#pragma once

#include "core/report/report.h"
#include "ui/charts/theme.h"

#include <QAbstractItemModel>

namespace clgauge {

// A report as a tree: a best width opens to the other widths, and a sweep to its points.
class ReportModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role { IdRole = Qt::UserRole };

    using QAbstractItemModel::QAbstractItemModel;

    void setReport(const Report& report);
    void setTheme(const ChartTheme& theme);
    QModelIndex indexOf(const QString& id) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class Field { Title, Value, Unit, Words, Standing, Interval, Peak, Note };

    struct Column {
        Field field;
        qsizetype run = 0;
        QString title;
    };

    void chooseColumns(const Report& report);
    static QString text(const ReportRow& row, const Column& column);
    QVariant color(const ReportCell& cell, Field field) const;

    QList<Column> m_columns;
    QList<RowGroup> m_groups;
    ChartTheme m_theme = ChartTheme::light();
};

} // namespace clgauge

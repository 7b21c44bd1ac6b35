#pragma once

#include "core/formats/import/corrections.h"
#include "core/store/library.h"
#include "ui/import/importreader.h"

#include <QAbstractTableModel>
#include <QSet>

namespace clgauge {

struct FoundRun {
    Run run; // As read or, if it is saved already, with the header that is saved.
    Run asRead;
    QString source;
    Corrections corrections;
    bool isSaved = false;
    bool isTicked = true;

    Run corrected() const;
};

// The runs that the import dialog offers. A run that is found twice is listed once.
class FoundRuns : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        DeviceColumn,
        DriverColumn,
        ToolColumn,
        ResultsColumn,
        DateColumn,
        LabelColumn,
        SourceColumn,
        ColumnCount
    };

    const QList<FoundRun>& runs() const { return m_runs; }
    void add(const ImportedSource& source, const Library& library);
    void correct(int row, const std::function<void(Corrections&)>& change);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString text(const FoundRun& found, int column);

    QList<FoundRun> m_runs;
    QMultiMap<RunId, qsizetype> m_rows;
};

} // namespace clgauge

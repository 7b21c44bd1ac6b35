#pragma once

#include "core/report/history.h"
#include "ui/models/cellmodel.h"

namespace clgauge {

// A history's runs, each with a box to tick that stands for picking its dot.
class HistoryModel : public CellModel
{
    Q_OBJECT

public:
    using CellModel::CellModel;

    void setHistory(const HistoryBody& history);
    void setPicked(const RunIds& runIds);

    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void runChosen(const RunId& runId);

private:
    HistoryBody m_history;
    RunIds m_picked;
};

} // namespace clgauge

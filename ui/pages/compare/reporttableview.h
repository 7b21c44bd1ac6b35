#pragma once

#include "ui/charts/compare/reportview.h"
#include "ui/models/reportmodel.h"
#include "ui/pages/tableview.h"

namespace clgauge {

// The Table view: the same rows as the charts, in figures.
class ReportTableView : public TableView
{
    Q_OBJECT

public:
    explicit ReportTableView(ReportModel* model);

    RowState rowState() const;
    void setRowState(const RowState& state);

protected:
    void changeEvent(QEvent* event) override;

private:
    ReportModel* m_model;
};

} // namespace clgauge

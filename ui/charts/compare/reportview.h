#pragma once

#include "core/report/report.h"
#include "ui/charts/lineview.h"
#include "ui/charts/pictures/picture.h"

namespace clgauge {

// The Change or the Values chart of a report with results, and its sweeps below. The Change chart folds the rows that
// have nothing to tell.
class ReportView : public LineView
{
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    void setReport(const Report& report, ChartKind kind);

signals:
    void detailRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace clgauge

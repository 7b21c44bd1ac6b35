#pragma once

#include "core/report/report.h"
#include "ui/charts/sheetview.h"

namespace clgauge {

// A stability run's figures and curves.
class StabilityView : public SheetView
{
    Q_OBJECT

public:
    explicit StabilityView(QWidget* parent = nullptr);

    void setRun(const StabilityBody& body);

protected:
    void layOut(Sheet& sheet, double height) override;

private:
    StabilityBody m_body;
};

} // namespace clgauge

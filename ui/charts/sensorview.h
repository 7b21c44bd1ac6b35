#pragma once

#include "ui/charts/sensorgraphs.h"
#include "ui/charts/sheetview.h"

namespace clgauge {

// Shows the graphs of the sensors.
class SensorView : public SheetView
{
    Q_OBJECT

public:
    explicit SensorView(QWidget* parent = nullptr);

    void setRuns(const SensorRuns& runs);
    bool hasReadings() const { return hasSensorReadings(m_runs); }

protected:
    void layOut(Sheet& sheet, double height) override;

private:
    SensorRuns m_runs;
};

} // namespace clgauge

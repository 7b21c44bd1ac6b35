#pragma once

#include "ui/charts/sheetview.h"

namespace clgauge {

// Clock, temperature and power over time, side by side, shaded where the device was throttled or shared.
class SensorView : public SheetView
{
    Q_OBJECT

public:
    explicit SensorView(QWidget* parent = nullptr);

    // Overlaid, each in its run's colour.
    void setRuns(const QList<QList<SensorSample>>& runs);
    // Whether there is anything to plot.
    bool hasReadings() const;

protected:
    void layOut(Sheet& sheet, double height) override;

private:
    QList<QList<SensorSample>> m_runs;
};

} // namespace clgauge

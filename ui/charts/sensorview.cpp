#include "ui/charts/sensorview.h"

namespace clgauge {

SensorView::SensorView(QWidget* parent)
    : SheetView(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(7 * fontMetrics().height());
    setAccessibleName(tr("Chart of the sensors"));
}

void SensorView::setRuns(const SensorRuns& runs)
{
    m_runs = runs;
    refresh();
}

void SensorView::layOut(Sheet& sheet, double height)
{
    sheet.take(sheet.em() / 2);
    addSensorGraphs(sheet, m_runs, height - sheet.cursor() - 2);
}

} // namespace clgauge

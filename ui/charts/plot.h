#pragma once

#include "ui/charts/scale.h"
#include "ui/charts/sheet.h"

class QAbstractSeries;
class QChart;

namespace clgauge {

// A Qt Charts chart that fills a rectangle of a sheet with bars. The sheet owns it.
class Plot
{
public:
    struct Bars {
        QList<double> lengths; // One a slot, from the top.
        QBrush brush;
        QPen pen = Qt::NoPen;
    };

    Plot(Sheet& sheet, const QRectF& area, Scale x, Scale y);
    // For horizontal bars: divides the height into equal slots.
    static Scale slotScale(qsizetype count) { return {{-0.5, count - 0.5}}; }

    // Values beyond a scale are held at its end.
    double x(double value) const;

    // Thickness is the share of a slot that the bars take side by side.
    void addGroupedBars(const QList<Bars>& sets, double thickness);

    void gridX();
    // Leaves out labels that would touch.
    void labelX(double middle);

private:
    void attach(QAbstractSeries* series);

    Sheet& m_sheet;
    QRectF m_area;
    Scale m_x;
    Scale m_y;
    QChart* m_chart;
};

} // namespace clgauge

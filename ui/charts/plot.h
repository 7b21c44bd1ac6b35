#pragma once

#include "ui/charts/scale.h"
#include "ui/charts/sheet.h"

class QAbstractSeries;
class QChart;

namespace clgauge {

// A Qt Charts chart that fills a rectangle of a sheet with its series. The sheet owns it.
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
    // The room that labelY() needs on the left.
    static double labelWidth(const Sheet& sheet, const Scale& scale);

    const QRectF& area() const { return m_area; }
    // Values beyond a scale are held at its end.
    double x(double value) const;
    double y(double value) const;

    // Thickness is the share of a slot that the bars take, on top of each other or side by side.
    void addStackedBars(const QList<Bars>& sets, double thickness);
    void addGroupedBars(const QList<Bars>& sets, double thickness);
    void addLine(const QList<QPointF>& points, const QColor& color, double width);
    void addDots(const QList<QPointF>& points, const QColor& fill, const QColor& outline, double size);

    void gridX();
    void gridY();
    // Both leave out labels that would touch.
    void labelX(double middle);
    void labelY();

private:
    void attach(QAbstractSeries* series);
    QList<QPointF> held(QList<QPointF> points) const;

    Sheet& m_sheet;
    QRectF m_area;
    Scale m_x;
    Scale m_y;
    QChart* m_chart;
};

} // namespace clgauge

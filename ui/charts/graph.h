#pragma once

#include "ui/charts/scale.h"
#include "ui/charts/sheet.h"

#include <functional>

class QChart;
class QXYSeries;

namespace clgauge {

// Lines and dots on labelled axes, all drawn by Qt Charts in a rectangle of a sheet. The sheet owns the chart.
class Graph
{
public:
    // The text for a point under the mouse, by its position in its series.
    using Describer = std::function<QString(qsizetype index)>;

    Graph(Sheet& sheet, const QRectF& rect, const Scale& x, const Scale& y);

    // Marks the point nearest to this place on the sheet and returns its text; nothing if none is near.
    static QString hoverAt(Sheet& sheet, QPointF place);

    void addLine(const QList<QPointF>& points, const QColor& color, double width, const Describer& describe = {});
    void addDots(const QList<QPointF>& points, const QColor& color, double size, const Describer& describe = {});

    // On the sheet. Values beyond a scale are held at its end.
    QRectF area() const;
    QPointF placeOf(QPointF value) const;
    // From top to bottom, between two values of x.
    QRectF span(double from, double to) const;

private:
    void attach(QXYSeries* series, const QList<QPointF>& points, const Describer& describe);
    QPointF held(QPointF value) const;

    Interval m_x;
    Interval m_y;
    QChart* m_chart;
};

} // namespace clgauge

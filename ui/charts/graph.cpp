#include "ui/charts/graph.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QScatterSeries>

#include <algorithm>

namespace clgauge {
namespace {

// Series tell of the mouse only while it is exactly on them, which a thin line makes a game.
struct HoverChart : QChart {
    QList<std::pair<QXYSeries*, Graph::Describer>> described;
    QScatterSeries* marker = nullptr;

    void plot(QXYSeries* series)
    {
        addSeries(series);
        for (QAbstractAxis* axis : axes())
            series->attachAxis(axis);
    }

    QString markNearest(QPointF place, const QColor& ink)
    {
        double nearest = 24;
        std::optional<std::pair<qsizetype, qsizetype>> found;
        for (qsizetype i = 0; i < described.size() && rect().contains(place); ++i) {
            const QList<QPointF> points = described[i].first->points();
            for (qsizetype k = 0; k < points.size(); ++k) {
                if (const double distance = QLineF(mapToPosition(points[k]), place).length(); distance < nearest) {
                    nearest = distance;
                    found = {i, k};
                }
            }
        }
        if (found && !marker) {
            marker = new QScatterSeries(this);
            marker->setMarkerSize(11);
            marker->setBrush(Qt::transparent);
            marker->setPen(QPen(ink, 1.5));
            plot(marker);
        }
        if (marker)
            marker->replace(found ? described[found->first].first->points().mid(found->second, 1) : QList<QPointF>());
        return found ? described[found->first].second(found->second) : QString();
    }
};

// Labels that would touch are left out.
QCategoryAxis* axisFor(const Sheet& sheet, const Scale& scale, Qt::Orientation orientation, double length)
{
    const double span = scale.range.high - scale.range.low;
    auto* axis = new QCategoryAxis;
    // A little wider, or rounding decides whether the ticks at the ends show.
    axis->setRange(scale.range.low - span * 1e-6, scale.range.high + span * 1e-6);
    axis->setStartValue(scale.isBanded ? scale.range.low : scale.range.low - span);
    axis->setLabelsPosition(scale.isBanded ? QCategoryAxis::AxisLabelsPositionCenter
                                           : QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(sheet.small().font());
    axis->setLabelsColor(sheet.small().color());
    axis->setGridLinePen(QPen(sheet.theme().grid, 1));
    axis->setLineVisible(false);
    double start = scale.range.low;
    double taken = -length;
    for (const Tick& tick : scale.ticks) {
        const double at = scale.isBanded ? (std::exchange(start, tick.at) + tick.at) / 2 : tick.at;
        const double middle = (at - scale.range.low) / span * length;
        double size = sheet.small().size();
        for (const QString& line : orientation == Qt::Horizontal ? tick.label.split(u'\n') : QStringList())
            size = std::max(size, sheet.small().width(line));
        const bool fits = middle - size / 2 >= taken;
        taken = fits ? middle + size / 2 : taken;
        // Qt Charts reads labels as HTML, and drops one that it has already.
        const QString html = fits ? tick.label.toHtmlEscaped().replace(u'\n', "<br>") : QString();
        axis->append(QStringLiteral("<div align=center id=%1>").arg(axis->count()) + html + "</div>", tick.at);
    }
    return axis;
}

} // namespace

Graph::Graph(Sheet& sheet, const QRectF& rect, const Scale& x, const Scale& y)
    : m_x(x.range)
    , m_y(y.range)
    , m_chart(new HoverChart)
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMinimumSize(1, 1);
    m_chart->addAxis(axisFor(sheet, x, Qt::Horizontal, rect.width() - 4 * sheet.em()), Qt::AlignBottom);
    m_chart->addAxis(axisFor(sheet, y, Qt::Vertical, rect.height() - 2 * sheet.em()), Qt::AlignLeft);
    // Without a series the chart cannot tell where a value lies.
    attach(new QLineSeries(m_chart), {}, {});
    sheet.addItem(m_chart);
    m_chart->setGeometry(rect);
    m_chart->layout()->activate();
}

QString Graph::hoverAt(Sheet& sheet, QPointF place)
{
    QString text;
    QList<HoverChart*> charts; // Marking replaces items.
    for (QGraphicsItem* item : sheet.items())
        charts << dynamic_cast<HoverChart*>(item);
    charts.removeAll(nullptr);
    for (HoverChart* chart : std::as_const(charts))
        text += chart->markNearest(place - chart->pos(), sheet.theme().text);
    return text;
}

void Graph::addLine(const QList<QPointF>& points, const QColor& color, double width, const Describer& describe)
{
    auto* series = new QLineSeries(m_chart);
    series->setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    attach(series, points, describe);
}

void Graph::addDots(const QList<QPointF>& points, const QColor& color, double size, const Describer& describe)
{
    // Not a QScatterSeries, which makes an item of each dot and takes a quadratic time over thousands.
    auto* series = new QLineSeries(m_chart);
    series->setPen(QPen(color, 1, Qt::NoPen));
    series->setPointsVisible();
    series->setMarkerSize(size / 2);
    attach(series, points, describe);
}

void Graph::attach(QXYSeries* series, const QList<QPointF>& points, const Describer& describe)
{
    auto* chart = static_cast<HoverChart*>(m_chart);
    chart->plot(series);
    QList<QPointF> inRange;
    for (const QPointF point : points)
        inRange << held(point);
    series->replace(inRange);
    if (describe)
        chart->described.append({series, describe});
}

QRectF Graph::area() const
{
    return m_chart->plotArea().translated(m_chart->pos());
}

QPointF Graph::placeOf(QPointF value) const
{
    return m_chart->mapToPosition(held(value)) + m_chart->pos();
}

QRectF Graph::span(double from, double to) const
{
    return {placeOf({from, m_y.high}), placeOf({to, m_y.low})};
}

QPointF Graph::held(QPointF value) const
{
    return {std::clamp(value.x(), m_x.low, m_x.high), std::clamp(value.y(), m_y.low, m_y.high)};
}

} // namespace clgauge

#include "ui/charts/drawing.h"

#include <QSvgRenderer>

namespace clgauge {

double Drawing::text(QPointF anchor, const QString& text, const TextStyle& style, Qt::Alignment side)
{
    if (text.isEmpty())
        return 0;
    const double width = style.width(text);
    double left = anchor.x();
    if (side != Qt::AlignLeft)
        left -= side == Qt::AlignRight ? width : width / 2;
    const QPointF baseline(std::round(left), std::round(anchor.y() + style.metrics().capHeight() / 2));
    m_texts << PlacedText{text, {left, anchor.y() - style.size() / 2, width, style.size()}};
    add(m_texts.last().bounds, [=](QPainter& painter) {
        painter.setFont(style.font());
        painter.setPen(style.color());
        painter.drawText(baseline, text);
    });
    return width;
}

void Drawing::lines(QPointF firstAnchor, const QStringList& lines, const TextStyle& style, double pitch)
{
    for (qsizetype i = 0; i < lines.size(); ++i)
        text(firstAnchor + QPointF(0, i * pitch), lines[i], style);
}

void Drawing::fill(const QRectF& rect, const QColor& color, double radius)
{
    add(rect, [=](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(rect, radius, radius);
    });
}

void Drawing::line(QPointF from, QPointF to, const QPen& pen)
{
    // A thin line along an axis is sharp only in the middle of a pixel.
    const auto snapped = [](QPointF point) {
        return QPointF(std::floor(point.x()) + 0.5, std::floor(point.y()) + 0.5);
    };
    add(QRectF(from, to), [pen, line = QLineF(snapped(from), snapped(to))](QPainter& painter) {
        painter.setPen(pen);
        painter.drawLine(line);
    });
}

void Drawing::polyline(const QPolygonF& points, const QColor& color, double width)
{
    add(points.boundingRect(), [=](QPainter& painter) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
    });
}

void Drawing::triangle(QPointF centre, double size, Qt::ArrowType direction, const QColor& color)
{
    const bool isHorizontal = direction == Qt::LeftArrow || direction == Qt::RightArrow;
    const double reach = (direction == Qt::LeftArrow || direction == Qt::UpArrow ? -0.4 : 0.4) * size;
    const QPointF along = isHorizontal ? QPointF(reach, 0) : QPointF(0, reach);
    const QPointF across = isHorizontal ? QPointF(0, size / 2) : QPointF(size / 2, 0);
    const QPolygonF corners{centre + along, centre - along + across, centre - along - across};
    add(corners.boundingRect(), [=](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(corners);
    });
}

void Drawing::icon(const QRectF& rect, const QString& svgPath)
{
    add(rect, [=](QPainter& painter) { QSvgRenderer(svgPath).render(&painter, rect); });
}

void Drawing::cross(QPointF centre, double size, const QColor& color)
{
    for (const QPointF arm : {QPointF(size / 2, size / 2), QPointF(size / 2, -size / 2)})
        polyline({centre - arm, centre + arm}, color, 2);
}

void Drawing::paint(QPainter& painter, const QRectF& exposed) const
{
    painter.save();
    for (const Stroke& stroke : m_strokes) {
        if (stroke.bounds.intersects(exposed))
            stroke.paint(painter);
    }
    painter.restore();
}

void Drawing::add(const QRectF& bounds, std::function<void(QPainter&)> paint)
{
    constexpr double overhang = 6;
    m_strokes << Stroke{bounds.normalized().adjusted(-overhang, -overhang, overhang, overhang), std::move(paint)};
}

} // namespace clgauge

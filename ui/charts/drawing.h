#pragma once

#include "ui/charts/textstyle.h"

#include <QPainter>

#include <functional>

namespace clgauge {

// What Qt Charts cannot draw, such as whiskers, bands and columns of text, recorded once and painted where exposed.
class Drawing
{
public:
    struct PlacedText {
        QString text;
        QRectF bounds;
    };

    // The anchor is at half the line's height. Returns the text's width.
    double text(QPointF anchor, const QString& text, const TextStyle& style, Qt::Alignment side = Qt::AlignLeft);
    void lines(QPointF firstAnchor, const QStringList& lines, const TextStyle& style, double pitch);

    void fill(const QRectF& rect, const QColor& color, double radius = 0);
    void line(QPointF from, QPointF to, const QPen& pen);
    void polyline(const QPolygonF& points, const QColor& color, double width);
    void triangle(QPointF centre, double size, Qt::ArrowType direction, const QColor& color);
    void icon(const QRectF& rect, const QString& svgPath);
    void cross(QPointF centre, double size, const QColor& color);

    void paint(QPainter& painter, const QRectF& exposed) const;
    const QList<PlacedText>& texts() const { return m_texts; }

private:
    struct Stroke {
        QRectF bounds;
        std::function<void(QPainter&)> paint;
    };

    void add(const QRectF& bounds, std::function<void(QPainter&)> paint);

    QList<Stroke> m_strokes;
    QList<PlacedText> m_texts;
};

} // namespace clgauge

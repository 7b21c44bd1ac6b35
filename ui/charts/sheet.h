#pragma once

#include "ui/charts/drawing.h"
#include "ui/charts/theme.h"

#include <QGraphicsScene>

namespace clgauge {

// A part of a sheet that stands for a test, a sweep or a run, and can be pointed at.
struct Region {
    QString id;
    QRectF rect;
    QString hint; // Plain text.
};

// The scene behind every chart, on screen and in exports. It is filled from top to bottom.
class Sheet : public QGraphicsScene
{
public:
    Sheet(const ChartTheme& theme, double width, double margin);

    const ChartTheme& theme() const { return m_theme; }
    const TextStyle& body() const { return m_body; }
    const TextStyle& small() const { return m_small; }
    double em() const { return m_body.size(); }

    double left() const { return m_margin; }
    double right() const { return m_width - m_margin; }
    double contentWidth() const { return right() - left(); }
    double cursor() const { return m_cursor; }
    // Takes the next strip of the sheet, between the margins.
    QRectF take(double height);
    void finish();

    // Below and above the series.
    Drawing& under() { return m_under; }
    Drawing& over() { return m_over; }
    const Drawing& over() const { return m_over; }

    void paragraph(const QString& text, const TextStyle& style, double indent = 0);
    // A bold title and a remark on one line, if they fit.
    void heading(const QString& title, const QString& remark) { heading(title, remark, m_small); }
    void heading(const QString& title, const QString& remark, const TextStyle& remarkStyle);
    // The run's colour, with its number if there are more than two. Returns the width that it takes.
    double chip(QPointF leftMiddle, qsizetype run, qsizetype runCount);

    void addRegion(const Region& region) { m_regions << region; }
    const QList<Region>& regions() const { return m_regions; }
    // Of those under the point, it gives the one whose centre is nearest.
    std::optional<Region> regionAt(QPointF point) const;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    ChartTheme m_theme;
    TextStyle m_body;
    TextStyle m_small;
    double m_width;
    double m_margin;
    double m_cursor = 0;
    Drawing m_under;
    Drawing m_over;
    QList<Region> m_regions;
};

} // namespace clgauge

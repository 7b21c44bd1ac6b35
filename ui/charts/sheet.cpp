#include "ui/charts/sheet.h"

#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"

namespace clgauge {

Sheet::Sheet(const ChartTheme& theme, double width, double margin)
    : m_theme(theme)
    , m_body(theme.font, theme.text)
    , m_small(m_body.scaled(look::smallType).in(theme.mutedText))
    , m_width(width)
    , m_margin(margin)
{
    setItemIndexMethod(NoIndex);
}

QRectF Sheet::take(double height)
{
    const QRectF strip(left(), m_cursor, contentWidth(), std::round(height));
    m_cursor = strip.bottom();
    return strip;
}

void Sheet::finish()
{
    setSceneRect(0, 0, m_width, m_cursor);
}

void Sheet::paragraph(const QString& text, const TextStyle& style, double indent)
{
    if (text.isEmpty())
        return;
    for (const QString& line : style.wrapped(text, contentWidth() - indent))
        m_over.text({left() + indent, take(style.lineHeight()).center().y()}, line, style);
}

void Sheet::heading(const QString& title, const QString& remark, const TextStyle& remarkStyle)
{
    const TextStyle bold = m_body.bold();
    const double indent = bold.width(title) + 0.7 * em();
    if (indent + remarkStyle.width(remark) > contentWidth()) {
        paragraph(title, bold);
        paragraph(remark, remarkStyle);
        return;
    }
    const double middle = take(bold.lineHeight()).center().y();
    m_over.text({left(), middle}, title, bold);
    m_over.text({left() + indent, middle}, remark, remarkStyle);
}

double Sheet::chip(QPointF leftMiddle, qsizetype run, qsizetype runCount)
{
    const bool isNumbered = runCount > 2;
    const double size = std::round(em() * (isNumbered ? 1.1 : 0.85));
    const QRectF square(std::round(leftMiddle.x()), std::round(leftMiddle.y() - size / 2), size, size);
    const QColor color = m_theme.run(run);
    m_over.fill(square, color, 2.5);
    if (isNumbered) {
        const TextStyle digit = m_body.scaled(run < 9 ? 0.8 : 0.66).bold().in(textOn(color));
        m_over.text(square.center(), QString::number(run + 1), digit, Qt::AlignHCenter);
    }
    return size + 0.5 * em();
}

std::optional<Region> Sheet::regionAt(QPointF point) const
{
    const auto distance = [&](const Region& region) { return QLineF(region.rect.center(), point).length(); };
    std::optional<Region> nearest;
    for (const Region& region : m_regions) {
        if (region.rect.contains(point) && (!nearest || distance(region) < distance(*nearest)))
            nearest = region;
    }
    return nearest;
}

void Sheet::drawBackground(QPainter* painter, const QRectF& exposed)
{
    m_under.paint(*painter, exposed);
}

void Sheet::drawForeground(QPainter* painter, const QRectF& exposed)
{
    m_over.paint(*painter, exposed);
}

} // namespace clgauge

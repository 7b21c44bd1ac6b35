#include "ui/charts/textstyle.h"

#include <QTextLayout>

namespace clgauge {

TextStyle::TextStyle(const QFont& font, const QColor& color)
    : m_font(font)
    , m_color(color)
    , m_metrics(font)
{
}

TextStyle TextStyle::in(const QColor& color) const
{
    TextStyle style = *this;
    style.m_color = color;
    return style;
}

TextStyle TextStyle::bold() const
{
    QFont font = m_font;
    font.setBold(true);
    return {font, m_color};
}

TextStyle TextStyle::scaled(double factor) const
{
    QFont font = m_font;
    font.setPixelSize(qRound(size() * factor));
    return {font, m_color};
}

QStringList TextStyle::wrapped(const QString& text, double maxWidth) const
{
    if (text.isEmpty() || width(text) <= maxWidth)
        return {text};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, m_font);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(maxWidth, 2 * size()));
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QStringList TextStyle::wrapped(const QString& text, double maxWidth, qsizetype maxLines) const
{
    QStringList lines = wrapped(text, maxWidth);
    if (lines.size() <= maxLines)
        return lines;
    // A line ends between words, so that no number is cut.
    const QString last = wrapped(lines.mid(maxLines - 1).join(u' '), maxWidth - width(QStringLiteral(" …"))).first();
    return lines.mid(0, maxLines - 1) << last + QStringLiteral(" …");
}

TextStyle TextStyle::fitting(const QString& text, double maxWidth, double smallestSize) const
{
    const double fitted = std::floor(size() * maxWidth / std::max(width(text), 1.0));
    return scaled(std::clamp(fitted, std::min(smallestSize, size()), size()) / size());
}

QString TextStyle::elided(const QString& text, double maxWidth) const
{
    // Drivers' names differ at their ends.
    return m_metrics.elidedText(text, Qt::ElideMiddle, maxWidth);
}

} // namespace clgauge

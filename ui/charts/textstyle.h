#pragma once

#include <QColor>
#include <QFontMetricsF>

namespace clgauge {

// A font and a colour. Text in this style is always plain, whereas Qt Charts would read its own labels as HTML.
class TextStyle
{
public:
    TextStyle(const QFont& font, const QColor& color);

    TextStyle in(const QColor& color) const;
    TextStyle bold() const;
    TextStyle scaled(double factor) const;

    const QFont& font() const { return m_font; }
    const QColor& color() const { return m_color; }
    const QFontMetricsF& metrics() const { return m_metrics; }

    double size() const { return m_font.pixelSize(); }
    double lineHeight() const { return std::round(size() * 1.4); }
    double width(const QString& text) const { return std::ceil(m_metrics.horizontalAdvance(text)); }
    // At least one line.
    QStringList wrapped(const QString& text, double maxWidth) const;
    // The last of them ends in an ellipsis if there is more.
    QStringList wrapped(const QString& text, double maxWidth, qsizetype maxLines) const;
    // Smaller, if that is what it takes for the text to fit. A figure is never cut.
    TextStyle fitting(const QString& text, double maxWidth, double smallestSize = 4) const;
    QString elided(const QString& text, double maxWidth) const;

private:
    QFont m_font;
    QColor m_color;
    QFontMetricsF m_metrics;
};

} // namespace clgauge

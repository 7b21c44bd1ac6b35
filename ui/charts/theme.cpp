#include "ui/charts/theme.h"

#include "ui/widgets/colors.h"

#include <QPainter>
#include <QWidget>

namespace clgauge {
namespace {

// Every attribute is set, or the desktop's font would supply it. Unhinted text has one width at every scale.
QFont exportFont()
{
    QFont font(QStringLiteral("DejaVu Sans"));
    font.setPixelSize(12);
    font.setWeight(QFont::Normal);
    font.setStyle(QFont::StyleNormal);
    font.setStyleName({});
    font.setStretch(QFont::Unstretched);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

ChartTheme ChartTheme::light()
{
    return {.background = 0xffffff,
            .text = 0x1c2128,
            .mutedText = 0x5f6975,
            .accent = accentColor(false),
            .grid = 0xdde1e6,
            .panel = translucent(0x40608c, 0.075),
            .stripe = translucent(0x40608c, 0.05),
            .noiseBand = translucent(0x5f6975, 0.17),
            .warningBackground = translucent(0xf0b429, 0.17),
            .warning = 0x8a5a00,
            .worse = 0xc93c12,
            .better = 0x007f68,
            .neutral = 0x99a2ad,
            .runs = {accentColor(false), 0xe69f00, 0xcc79a7, 0x6cc3f0, 0x2a9d74, 0x4b3a9b, 0x8d959e, 0x8a3b2a, 0x9fb91f,
                     0xd6336c, 0x0b7285, 0xf08c5a, 0xa98bf0, 0x5c6b1a, 0x343a40, 0xd9c26b},
            .font = exportFont()};
}

ChartTheme ChartTheme::dark()
{
    return {.background = 0x1b1e23,
            .text = 0xe8ebef,
            .mutedText = 0x9fa8b3,
            .accent = accentColor(true),
            .grid = 0x3a4049,
            .panel = translucent(0xc8d7f0, 0.07),
            .stripe = translucent(0xc8d7f0, 0.045),
            .noiseBand = translucent(0xb4becb, 0.2),
            .warningBackground = translucent(0xf0b429, 0.14),
            .warning = 0xf0c05a,
            .worse = 0xff8257,
            .better = 0x3ecfae,
            .neutral = 0x79838f,
            .runs = {accentColor(true), 0xf0b030, 0xdc8cb9, 0x9adaf8, 0x36b589, 0x8f7df0, 0xa3abb4, 0xc4664f, 0xb5cf3a,
                     0xf06595, 0x22a6bd, 0xffa877, 0xd0bfff, 0x8a9a3a, 0xe9ecef, 0xe6d58a},
            .font = exportFont()};
}

ChartTheme ChartTheme::of(const QWidget& widget)
{
    const QPalette& palette = widget.palette();
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    ChartTheme theme = isDark(palette) ? dark() : light();
    theme.background = base;
    theme.text = palette.color(QPalette::Active, QPalette::Text);
    theme.grid = translucent(theme.text, 0.15);
    theme.font = widget.font();
    theme.font.setPixelSize(std::max(8, widget.fontInfo().pixelSize()));
    return theme;
}

QColor ChartTheme::verdict(Verdict verdict) const
{
    if (isWorse(verdict))
        return worse;
    if (isChange(verdict))
        return better;
    return verdict == Verdict::Unclear ? warning : mutedText;
}

QColor ChartTheme::status(Status status) const
{
    if (isFailure(status))
        return worse;
    return status == Status::Ok ? text : mutedText;
}

QPixmap runSwatch(const QColor& color)
{
    QPixmap pixmap(22, 22);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(0, 0, 11, 11), 2.5, 2.5);
    return pixmap;
}

QColor translucent(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace clgauge

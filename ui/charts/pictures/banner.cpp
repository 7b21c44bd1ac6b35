#include "ui/charts/pictures/banner.h"

namespace clgauge {

// In the colours of the icon, on light and dark pictures alike.
void addBanner(Sheet& sheet, const QString& title, const QString& subtitle, qsizetype mostLines)
{
    constexpr double iconSize = 46;
    constexpr double edge = 2;
    const double width = sheet.right() + sheet.left();
    const double room = sheet.contentWidth() - iconSize;
    TextStyle large = sheet.body().scaled(1.55).bold().in(Qt::white);
    large = large.scaled(std::clamp(0.96 * room / std::max(1.0, large.width(title)), 0.7, 1.0));
    const TextStyle light = sheet.body().in(0xc5d3e2);
    const QStringList titles = large.wrapped(title, room, mostLines);
    const QStringList subtitles = light.wrapped(subtitle, room, mostLines);

    const double titlePitch = std::round(1.2 * large.size());
    const double titlesHeight = titles.size() * titlePitch;
    const double textHeight = titlesHeight + (subtitle.isEmpty() ? 0 : subtitles.size() * light.lineHeight());
    const QRectF strip = sheet.take(std::max(textHeight + sheet.left() - 2, iconSize + 4) + edge);
    const double top = strip.center().y() - (textHeight + edge) / 2;
    sheet.under().fill({0, strip.top(), width, strip.height()}, 0x1c2733);
    sheet.under().fill({0, strip.bottom() - edge, width, edge}, 0x56b4e9);
    sheet.over().icon({sheet.right() - iconSize + 8, strip.center().y() - iconSize / 2, iconSize, iconSize},
                      ":/icons/clgauge.svg");
    sheet.over().lines({sheet.left(), top + titlePitch / 2}, titles, large, titlePitch);
    sheet.over().lines({sheet.left(), top + titlesHeight + light.lineHeight() / 2}, subtitles, light,
                       light.lineHeight());
}

} // namespace clgauge

#include "ui/charts/pictures/smallpng.h"

#include <QBuffer>
#include <QHash>
#include <QSet>

namespace clgauge {
namespace {

struct Shade {
    QRgb color = 0;
    qint64 pixels = 0;
};

// Calls back with the colour, row, start and length of each stretch of one colour.
void forEachStretch(const QImage& image, const auto& visit)
{
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int start = 0, end = 0; start < width; start = end) {
            while (end < width && line[end] == line[start])
                ++end;
            visit(line[start], y, start, end - start);
        }
    }
}

// The most common first.
QList<Shade> shadesOf(const QImage& image)
{
    QHash<QRgb, qint64> counts;
    forEachStretch(image, [&](QRgb color, int, int, int length) { counts[color] += length; });
    QList<Shade> shades;
    for (const auto& [color, pixels] : counts.asKeyValueRange())
        shades << Shade{color, pixels};
    std::ranges::sort(shades, std::greater{}, [](const Shade& shade) { return std::pair(shade.pixels, shade.color); });
    return shades;
}

int squaredDistance(QRgb first, QRgb second)
{
    const int red = qRed(first) - qRed(second);
    const int green = qGreen(first) - qGreen(second);
    const int blue = qBlue(first) - qBlue(second);
    return red * red + green * green + blue * blue;
}

qsizetype nearest(const QList<QRgb>& palette, QRgb color)
{
    return std::ranges::min_element(palette, {}, [&](QRgb entry) { return squaredDistance(entry, color); })
           - palette.begin();
}

// Colours that fill an area are kept, and the others if they are at least this far from all that are.
QList<QRgb> paletteOf(const QList<Shade>& shades, const QSet<QRgb>& flat, int spacing)
{
    QList<QRgb> palette;
    for (const Shade& shade : shades) {
        if (flat.contains(shade.color) && palette.size() < 128)
            palette << shade.color;
    }
    for (const Shade& shade : shades) {
        const auto isNear = [&](QRgb entry) { return squaredDistance(entry, shade.color) < spacing * spacing; };
        if (palette.size() < 256 && std::ranges::none_of(palette, isNear))
            palette << shade.color;
    }
    return palette;
}

QSet<QRgb> flatColorsOf(const QImage& image)
{
    constexpr int flatLength = 16;
    QSet<QRgb> colors;
    forEachStretch(image, [&](QRgb color, int y, int start, int length) {
        if (length >= flatLength && y > 0 && image.pixel(start + length / 2, y - 1) == color)
            colors << color;
    });
    return colors;
}

QByteArray encoded(const QImage& image, const QList<Shade>& shades, const QList<QRgb>& palette, int quality)
{
    QHash<QRgb, uchar> indexes;
    for (const Shade& shade : shades)
        indexes.insert(shade.color, static_cast<uchar>(nearest(palette, shade.color)));
    QImage indexed(image.size(), QImage::Format_Indexed8);
    indexed.setColorTable(palette);
    // Otherwise the file would carry the screen's resolution.
    constexpr int dotsPerMeterAtDoubleSize = 7559;
    indexed.setDotsPerMeterX(dotsPerMeterAtDoubleSize);
    indexed.setDotsPerMeterY(dotsPerMeterAtDoubleSize);
    uchar* const bits = indexed.bits();
    const qsizetype stride = indexed.bytesPerLine();
    forEachStretch(image, [&](QRgb color, int y, int start, int length) {
        std::fill_n(bits + y * stride + start, length, indexes.value(color));
    });
    QBuffer buffer;
    indexed.save(&buffer, "PNG", quality);
    return buffer.data();
}

} // namespace

QByteArray smallPng(const QImage& image)
{
    const QImage opaque = image.convertToFormat(QImage::Format_RGB32);
    const QList<Shade> shades = shadesOf(opaque);
    const QSet<QRgb> flat = flatColorsOf(opaque);
    QByteArray png;
    // A quality of 0 is the tightest compression, which is slow.
    for (const auto& [spacing, quality] : {std::pair{20, -1}, {55, -1}, {110, 0}}) {
        png = encoded(opaque, shades, paletteOf(shades, flat, spacing), quality);
        if (png.size() < forumPngBytes)
            break;
    }
    return png;
}

} // namespace clgauge

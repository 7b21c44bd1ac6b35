#include "ui/charts/pictures/png.h"

#include <QBuffer>

#include <libimagequant.h>
#include <span>

namespace clgauge {
namespace {

QByteArray pngOf(QImage image)
{
    // Otherwise the file would carry the screen's resolution.
    constexpr int dotsPerMeterAtDoubleSize = 7559;
    image.setDotsPerMeterX(dotsPerMeterAtDoubleSize);
    image.setDotsPerMeterY(dotsPerMeterAtDoubleSize);
    QBuffer buffer;
    // A quality of 0 is the tightest compression, which is slow without a palette.
    image.save(&buffer, "PNG", image.colorCount() > 0 ? 0 : -1);
    return buffer.data();
}

// Null if so few colours would change the picture's look.
QImage withPalette(const QImage& image, int colorCount)
{
    constexpr int leastQuality = 90;
    const QImage rgba = image.convertedTo(QImage::Format_RGBA8888);
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    liq_set_max_colors(options.get(), colorCount);
    liq_set_quality(options.get(), leastQuality, 100);
    const std::unique_ptr<liq_image, void (*)(liq_image*)> source(
        liq_image_create_rgba(options.get(), rgba.constBits(), rgba.width(), rgba.height(), 0), liq_image_destroy);
    liq_result* found = nullptr;
    if (!source || liq_image_quantize(source.get(), options.get(), &found) != LIQ_OK)
        return {};
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(found, liq_result_destroy);

    QImage indexed(image.size(), QImage::Format_Indexed8);
    QList<uchar*> lines;
    for (int y = 0; y < indexed.height(); ++y)
        lines << indexed.scanLine(y);
    liq_set_dithering_level(result.get(), 0);
    if (liq_write_remapped_image_rows(result.get(), source.get(), lines.data()) != LIQ_OK)
        return {};
    const liq_palette* palette = liq_get_palette(result.get());
    QList<QRgb> colors;
    for (const liq_color& color : std::span(palette->entries, palette->count))
        colors << qRgb(color.r, color.g, color.b);
    indexed.setColorTable(colors);
    return indexed;
}

} // namespace

QByteArray encodedPng(const QImage& image)
{
    QByteArray png = pngOf(image);
    if (png.size() < forumPngBytes)
        return png;
    if (const QImage indexed = withPalette(image, 256); !indexed.isNull())
        png = pngOf(indexed);
    // Fewer colours are worth it only if they get the file under the limit.
    if (png.size() >= forumPngBytes && png.size() < 3 * forumPngBytes / 2) {
        if (QByteArray smaller = pngOf(withPalette(image, 64)); !smaller.isEmpty() && smaller.size() < forumPngBytes)
            return smaller;
    }
    return png;
}

} // namespace clgauge

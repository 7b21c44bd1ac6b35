#include "ui/charts/result/tilegrid.h"

#include "core/report/wording.h"
#include "ui/charts/texts.h"
#include "ui/widgets/look.h"

#include <algorithm>

namespace clgauge {
namespace {

constexpr qsizetype abreast = 4;

QList<QRectF> takeCells(Sheet& sheet, qsizetype count, qsizetype columns, double pitch)
{
    const double gap = std::round(sheet.contentWidth() / 90);
    QList<QRectF> cells;
    QRectF strip;
    for (qsizetype i = 0; i < count; ++i) {
        if (i % columns == 0)
            strip = sheet.take(pitch);
        const double width = (strip.width() + gap) / columns;
        cells << QRectF(std::round(strip.left() + i % columns * width), strip.top(), std::round(width - gap),
                        strip.height() - gap);
    }
    return cells;
}

void drawTile(Sheet& sheet, const Tile& tile, const QRectF& cell, double figureSize, bool hasBars)
{
    const ChartTheme& theme = sheet.theme();
    const double padding = std::round(std::min(cell.width() / 16, sheet.em()));
    const QRectF inner = cell.adjusted(padding, 0, -padding, 0);
    const auto lineAt = [&](double withBars, double without) {
        return cell.top() + cell.height() * (hasBars ? withBars : without);
    };
    sheet.under().fill(cell, tile.hasFailed ? translucent(theme.worse, 0.13) : theme.panel, look::radius);
    sheet.addRegion({tile.testId, cell});

    Drawing& over = sheet.over();
    const TextStyle title = (cell.width() > 12 * sheet.em() ? sheet.body() : sheet.small())
                                .fitting(tile.title, inner.width() + padding / 2, 0.7 * sheet.em());
    over.text({inner.left(), lineAt(0.2, 0.27)}, title.wrapped(tile.title, inner.width() + padding / 2, 1).first(),
              title.in(theme.mutedText));
    const TextStyle& unit = sheet.small();
    const double room = inner.width() - unit.width(tile.unit) - 3;
    const TextStyle large = sheet.body().bold().scaled(figureSize / sheet.em());
    const TextStyle figure = large.fitting(tile.figure, room).in(tile.hasFailed ? theme.worse : theme.text);
    const double middle = lineAt(0.5, 0.64);
    const double used = over.text({inner.left(), middle}, tile.figure, figure);
    over.text({inner.left() + used + 3, middle + (figure.metrics().capHeight() - unit.metrics().capHeight()) / 2},
              unit.elided(tile.unit, inner.width() - used), unit);
    if (!tile.shareOfPeak) {
        if (hasBars)
            over.text({inner.left(), lineAt(0.81, 0)},
                      unit.width(tile.remark) <= inner.width() ? tile.remark : QString(), unit);
        return;
    }

    const QColor color = tile.isShort ? theme.warning : theme.accent;
    const QString percent = Wording::percent(*tile.shareOfPeak);
    const QString words = ChartText::tr("%1 of peak").arg(percent);
    const TextStyle share = unit.bold().in(color);
    const double y = lineAt(0.81, 0);
    const QString shown = share.width(words) < inner.width() / 2 ? words : share.elided(percent, inner.width());
    const double width = inner.width() - over.text({inner.right(), y}, shown, share, Qt::AlignRight) - padding * 0.7;
    drawBar(sheet, {inner.left(), std::round(y - 3), width, 6}, *tile.shareOfPeak, tile.isShort ? theme.run(1) : color);
}

} // namespace

void addTiles(Sheet& sheet, const QList<Tile>& tiles, double tileHeight)
{
    const bool isWide = sheet.contentWidth() > 13 * sheet.em() * tiles.size();
    const QList<QRectF> cells =
        takeCells(sheet, tiles.size(), std::max(abreast, isWide ? tiles.size() : 0), tileHeight);
    const bool hasBars = std::ranges::any_of(tiles, [](const Tile& tile) { return tile.shareOfPeak.has_value(); });
    for (qsizetype i = 0; i < tiles.size(); ++i)
        drawTile(sheet, tiles[i], cells[i], std::min(cells[i].width() / 5.6, 2.2 * sheet.em()), hasBars);
}

void addFacts(Sheet& sheet, const QList<Fact>& facts, double pitch)
{
    const bool hasPanels = pitch >= 4 * sheet.em();
    const QList<QRectF> cells = takeCells(sheet, facts.size(), abreast, pitch);
    for (qsizetype i = 0; i < facts.size(); ++i) {
        const QRectF& cell = cells[i];
        const double padding = std::round(std::min(cell.width() / 16, sheet.em()));
        const double room = cell.width() - (hasPanels ? 2 : 1) * padding;
        const TextStyle& label = sheet.small();
        const TextStyle value =
            sheet.body().bold().scaled(hasPanels ? 1.25 : 1).fitting(facts[i].value, room, 0.8 * label.size());
        if (hasPanels)
            sheet.under().fill(cell, sheet.theme().panel, look::radius);
        const QPointF middle(cell.left() + padding, cell.center().y());
        const QPointF apart(0, (hasPanels ? 0.75 : 0.55) * sheet.em());
        sheet.over().text(middle - apart, label.elided(facts[i].label, cell.width() - padding), label);
        sheet.over().text(middle + apart, value.wrapped(facts[i].value, room + 1, 1).first(), value);
    }
}

void drawBar(Sheet& sheet, const QRectF& track, double length, const QColor& color)
{
    const double radius = track.height() / 2;
    sheet.under().fill(track, translucent(color, 0.17), radius);
    sheet.under().fill(
        {track.topLeft(), QSizeF(std::max(track.height(), std::min(length, 1.0) * track.width()), track.height())},
        color, radius);
}

QColor colorOf(Health::Level level, const ChartTheme& theme)
{
    return std::array{theme.accent, theme.better, theme.warning, theme.worse}.at(static_cast<std::size_t>(level));
}

QString signOf(Health::Level level)
{
    return QStringLiteral("i✓!✕").at(static_cast<int>(level));
}

} // namespace clgauge

#include "core/report/overview/tiles.h"

#include "core/analysis/families.h"
#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"

#include <algorithm>

namespace clgauge {
namespace {

// The fastest, or else one that failed. Null if the device lacks them all.
const TestResult* bestWithin(const Run& run, const Headline& headline)
{
    QList<const TestResult*> results;
    for (const TestResult& result : run.results) {
        if (headline.covers(result.id) && (result.value() || isFailure(result.status())))
            results << &result;
    }
    return bestOf(results);
}

Tile tileOf(const QString& title, const TestResult& result, const Peaks& peaks, const Health& health)
{
    const auto value = result.value();
    if (!value)
        return {.testId = result.id, .title = title, .figure = displayName(result.status()), .hasFailed = true};
    const DisplayUnit display = displayUnit(result.unit, *value);
    Tile tile{result.id, title, oneLine(display.number(*value), 20), display.symbol,
              result.unit.isTime() ? Wording::direction(result.unit) : QString()};
    if (const auto peak = peaks.shareOf(result)) {
        tile.shareOfPeak = peak->share;
        tile.isShort = health.isShortOf(factsOf(result.id).bound);
    }
    return tile;
}

} // namespace

QList<Tile> tilesOf(const Run& run, const Peaks& peaks, const Health& health, const Catalog& catalog)
{
    QList<Headline> shown = headlines();
    shown.removeIf([&](const Headline& headline) { return !bestWithin(run, headline); });
    for (qsizetype i = shown.size() - 1; i >= 0 && shown.size() > Overview::mostTiles; --i) {
        if (shown[i].isSpare)
            shown.removeAt(i);
    }

    const qsizetype wanted = shown.size() <= Overview::mostTiles / 2 ? Overview::mostTiles / 2 : Overview::mostTiles;
    for (const TestResult& result : run.results) {
        const auto coversIt = [&](const Headline& headline) { return headline.covers(result.id); };
        if (shown.size() < wanted && result.value() && !result.unit.isOfConformance() && !metric::sweepPoint(result.id)
            && std::ranges::none_of(shown, coversIt))
            shown << Headline{oneLine(catalog.familyTitle(result.id, result.title), 60), metric::family(result.id)};
    }

    QList<Tile> tiles;
    for (const Headline& headline : std::as_const(shown))
        tiles << tileOf(headline.title, *bestWithin(run, headline), peaks, health);
    return tiles;
}

} // namespace clgauge

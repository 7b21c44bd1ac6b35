#include "core/model/unit.h"

#include "core/model/text.h"
#include "core/model/texts.h"

#include <QCoreApplication>

#include <QHash>
#include <algorithm>
#include <cmath>

namespace clgauge {

bool Unit::isTime() const
{
    return symbol == u"us" || symbol == u"ns" || symbol == u"ms" || symbol == u"s" || symbol.endsWith(u'↓');
}

QString DisplayUnit::number(double value, const QLocale& locale) const
{
    return formatNumber(value / divisor, locale);
}

DisplayUnit displayUnit(const Unit& unit, double largestValue)
{
    // Each step is a thousand times the one before it.
    static const QHash<QString, std::pair<QStringList, int>> ladders{
        {"GFLOPS", {{"kFLOPS", "MFLOPS", "GFLOPS", "TFLOPS"}, 2}},
        {"GIOPS", {{"kIOPS", "MIOPS", "GIOPS", "TIOPS"}, 2}},
        {"GB/s", {{"kB/s", "MB/s", "GB/s"}, 2}},
        {"Mitems/s", {{"items/s", "kitems/s", "Mitems/s", "Gitems/s"}, 2}},
        {"MH/s", {{"kH/s", "MH/s", "GH/s"}, 1}},
        {"us", {{"ns", "µs", "ms"}, 1}},
        {"s", {{"µs", "ms", "s"}, 2}}};
    const auto [symbols, own] = ladders.value(unit.symbol);
    if (symbols.isEmpty())
        return {unit.isOfConformance() ? ModelText::tr("results checked") : oneLine(unit.symbol, 20)};
    const double steps = largestValue > 0 ? std::floor(std::log10(largestValue) / 3) : 0;
    const auto step = static_cast<int>(std::clamp<double>(own + steps, 0, static_cast<double>(symbols.size() - 1)));
    return {symbols[step], std::pow(1000, step - own)};
}

QString formatNumber(double value, const QLocale& locale)
{
    // The factor makes 99.96 count as the 100 that it will be rounded to.
    const double magnitude = value == 0 ? 2 : std::floor(std::log10(std::abs(value) * 1.0005));
    if (magnitude < -5 || magnitude > 9)
        return locale.toString(value, 'g', 3);
    return locale.toString(value, 'f', std::clamp(2 - static_cast<int>(magnitude), 0, 6));
}

QString formatValue(double value, const Unit& unit, const QLocale& locale)
{
    const DisplayUnit display = displayUnit(unit, value);
    return display.number(value, locale) + u' ' + display.symbol;
}

} // namespace clgauge

#include "core/model/unit.h"

#include "core/model/text.h"
#include "core/model/texts.h"

#include <QCoreApplication>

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
    const bool large = largestValue >= 1000;
    if (unit == Unit::microseconds())
        return large ? DisplayUnit{"ms", 1000} : DisplayUnit{"µs"};
    if (unit == Unit::seconds() && largestValue > 0 && largestValue < 1)
        return largestValue < 1e-3 ? DisplayUnit{"µs", 1e-6} : DisplayUnit{"ms", 1e-3};
    if (unit == Unit::megahashesPerSecond() && largestValue > 0 && (large || largestValue < 1))
        return large ? DisplayUnit{"GH/s", 1000} : DisplayUnit{"kH/s", 1e-3};
    if (large && unit == Unit::gflops())
        return {"TFLOPS", 1000};
    if (large && unit == Unit::giops())
        return {"TIOPS", 1000};
    if (large && unit == Unit::megaitemsPerSecond())
        return {"Gitems/s", 1000};
    return {unit.isOfConformance() ? ModelText::tr("results checked") : oneLine(unit.symbol, 20)};
}

QString formatNumber(double value, const QLocale& locale)
{
    // The factor makes 99.96 count as the 100 that it will be rounded to.
    const int magnitude = value == 0 ? 2 : static_cast<int>(std::floor(std::log10(std::abs(value) * 1.0005)));
    return locale.toString(value, 'f', std::clamp(2 - magnitude, 0, 6));
}

QString formatValue(double value, const Unit& unit, const QLocale& locale)
{
    const DisplayUnit display = displayUnit(unit, value);
    return display.number(value, locale) + u' ' + display.symbol;
}

} // namespace clgauge

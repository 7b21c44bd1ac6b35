#include "ui/charts/scale.h"

namespace clgauge {
namespace {

// Files may hold any finite number, and the steps below must stay finite too.
constexpr double smallestPlotted = 1e-12;
constexpr double largestPlotted = 1e15;

QString tickLabel(double value, double step)
{
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    return decimals > 6 || value >= 1e9 ? QLocale().toString(value, 'g', 4) : QLocale().toString(value, 'f', decimals);
}

double roundStep(double roughStep)
{
    const double power = std::pow(10, std::floor(std::log10(roughStep)));
    for (const double factor : {1, 2, 5}) {
        if (roughStep <= factor * power * 1.0001)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

Scale Scale::linear(Interval values, int steps)
{
    const double span = std::max({values.high - values.low, std::abs(values.high) * 1e-4, smallestPlotted});
    const double step = roundStep(span / std::max(steps, 1));
    const double first = std::floor(values.low / step + 1e-9);
    const int count = std::max(1, static_cast<int>(std::ceil(values.high / step - 1e-9) - first));
    Scale scale{{first * step, (first + count) * step}};
    for (int i = 0; i <= count; ++i)
        scale.ticks << Tick{(first + i) * step, tickLabel((first + i) * step, step)};
    return scale;
}

Scale Scale::around(Interval values, int steps)
{
    const double middle = (values.low + values.high) / 2;
    const double reach = std::max(0.56 * (values.high - values.low), 0.02 * middle);
    return linear({std::max(0.0, middle - reach), middle + reach}, steps);
}

Scale Scale::logarithmic(Interval values)
{
    const double low = std::log10(std::max(values.low, smallestPlotted)) - 0.04;
    const double high = std::log10(std::max(values.high, smallestPlotted)) + 0.04;
    const QList<double> factors = high - low > 2.5 ? QList<double>{1} : QList<double>{1, 2, 5};
    Scale scale;
    for (int power = static_cast<int>(std::floor(low)); power <= std::ceil(high); ++power) {
        for (const double factor : factors) {
            const double value = factor * std::pow(10, power);
            if (std::log10(value) <= low)
                scale.ticks.clear();
            if (scale.ticks.isEmpty() || scale.ticks.last().at < high)
                scale.ticks << Tick{std::log10(value), tickLabel(value, value)};
        }
    }
    scale.range = {scale.ticks.first().at, scale.ticks.last().at};
    return scale;
}

void Extent::add(double value)
{
    value = std::clamp(value, -largestPlotted, largestPlotted);
    const Interval old = interval.value_or(Interval{value, value});
    interval = {std::min(old.low, value), std::max(old.high, value)};
}

} // namespace clgauge

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {
namespace {

// What the target must round or saturate: its ends, and numbers on and halfway between its values.
std::vector<Real> turningPoints(Type from, Type to)
{
    Dice dice(6);
    std::vector<Real> points{lowestOf(to), highestOf(to)};
    if (!isFloat(to)) {
        for (const Real end : {lowestOf(to), highestOf(to), 0.0L})
            points.insert(points.end(), {end - 1.5L, end - 1, end - 0.5L, end + 0.5L, end + 1, end + 1.5L});
        for (int i = 0; i < 48; ++i) {
            const Real whole = std::rint(dice.scaled(0, std::min(bitCountOf(to), bitCountOf(from)) - 1));
            points.insert(points.end(), {whole, whole + 0.5L, dice.uniform(lowestOf(to), highestOf(to))});
        }
        return points;
    }
    const FloatFormat format = FloatFormat::of(to);
    const Real tiny = format.smallestDenormal();
    const Real overflow = highestOf(to) + format.ulpAt(highestOf(to)) / 2;
    for (const Real point : {overflow, tiny / 2, tiny, 1.5L * tiny, 2.5L * tiny, format.smallestNormal() - tiny / 2})
        points.insert(points.end(), {point, -point});
    const int low =
        isFloat(from) ? format.minExponent - format.digits : std::min(format.digits - 1, bitCountOf(from) - 2);
    const int high = isFloat(from) ? format.maxExponent : bitCountOf(from) - 1;
    for (int i = 0; i < 96; ++i) {
        const Real value = Number::rounded(to, dice.scaled(low, i % 8 ? high : low + format.digits)).real();
        if (std::isfinite(value))
            points.insert(points.end(), {value, value + format.ulpAt(value) / 2, dice.scaled(low, high)});
    }
    return points;
}

} // namespace

Rows conversionInputs(Type from, Type to)
{
    Rows rows = edgesOf(from);
    // The source's next values on either side are those that a conversion in two steps gets wrong.
    for (const Real point : turningPoints(from, to)) {
        const Number nearest = Number::rounded(from, point);
        rows.push_back(nearest.bits);
        if (!isFloat(from) || (std::isfinite(nearest.real()) && nearest.real() != 0))
            rows.insert(rows.end(), {nearest.bits - 1, nearest.bits + 1});
    }
    Dice dice(7);
    for (int i = 0; i < 128; ++i) {
        const FloatFormat format = FloatFormat::of(from);
        rows.push_back(isFloat(from)
                           ? Number::rounded(from, dice.scaled(format.minExponent - 8, format.maxExponent)).bits
                           : dice.ofAnyLength(from));
    }
    return rows;
}

Function conversion(Type from, Type to, std::optional<Rounding> rounding, bool saturates)
{
    const auto reference = [=](Arguments x, Results r) {
        const Real value = x[0].real();
        if (isFloat(to))
            return rounding ? r[0].rounded(value, *rounding) : r[0].rounded(value);
        // Out of range, only an integer that becomes an unsigned one has a promised value.
        if (saturates || (value >= lowestOf(to) && value <= highestOf(to)))
            r[0].rounded(value, rounding.value_or(Rounding::TowardZero));
        else if (!isFloat(from) && !isSigned(to))
            r[0].whole(x[0].whole());
    };
    return {"convert", {{from}}, {{to}}, [=] { return conversionInputs(from, to); }, reference};
}

Function reinterpretation(Type from, Type to)
{
    const auto reference = [=](Arguments x, Results r) {
        // Floating-point registers need not keep a NaN's bits, or a denormal.
        const Number result{to, x[0].bits};
        const auto mayChange = [](const Number& number) { return number.isDenormal() || std::isnan(number.real()); };
        if (!mayChange(x[0]) && !mayChange(result))
            r[0].bits(result.bits);
    };
    return {"as", {{from}}, {{to}}, [=] { return integerInputs(integerType(bytesOf(from), false), 1); }, reference};
}

} // namespace clgauge::conformance

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"

#include <numbers>

namespace clgauge::conformance {
namespace {

Rows withoutRepeats(const Rows& values)
{
    Rows distinct;
    for (const Bits value : values) {
        if (std::ranges::find(distinct, value) == distinct.end())
            distinct.push_back(value);
    }
    return distinct;
}

Rows withBothSigns(Type type, const std::vector<Real>& magnitudes)
{
    Rows values;
    for (const Real magnitude : magnitudes) {
        for (const Real value : {magnitude, -magnitude})
            values.push_back(isFloat(type) ? Number::rounded(type, value).bits
                                           : Number::wrapped(type, static_cast<Whole>(value)).bits);
    }
    return withoutRepeats(values);
}

std::vector<Real> chiefMagnitudes(Type type)
{
    if (!isFloat(type)) {
        const Real half = std::scalbn(1.0L, bitCountOf(type) - 1);
        return {0, 1, 2, half - 1, half, std::scalbn(1.0L, bitCountOf(type) / 2)};
    }
    const FloatFormat format = FloatFormat::of(type);
    return {1, 0, 2.5, infinity, notANumber, highestOf(type), format.smallestNormal(), format.smallestDenormal()};
}

} // namespace

Rows chiefEdgesOf(Type type)
{
    return withBothSigns(type, chiefMagnitudes(type));
}

Rows edgesOf(Type type)
{
    std::vector<Real> magnitudes = chiefMagnitudes(type);
    if (isFloat(type)) {
        const FloatFormat format = FloatFormat::of(type);
        const Real epsilon = std::scalbn(1.0L, 1 - format.digits);
        const Real normal = format.smallestNormal();
        magnitudes.insert(magnitudes.end(), {0.25,
                                             0.5,
                                             0.5 - epsilon / 4,
                                             1 - epsilon / 2,
                                             1 + epsilon,
                                             1.5,
                                             2,
                                             3,
                                             10,
                                             epsilon / 2,
                                             std::numbers::pi_v<Real>,
                                             0.5 / epsilon + 0.5,
                                             1 / epsilon + 1,
                                             2 / epsilon,
                                             0x1p31L,
                                             0x1p64L,
                                             normal - format.smallestDenormal(),
                                             0.3 * normal,
                                             1.5 * normal,
                                             std::sqrt(normal),
                                             std::sqrt(highestOf(type)),
                                             0.7 * highestOf(type)});
    } else {
        const Real bits = bitCountOf(type);
        magnitudes.insert(magnitudes.end(),
                          {3, bits - 1, bits, bits + 1, 31, 32, std::scalbn(1.0L, bitCountOf(type) / 2) - 1,
                           std::scalbn(1.0L, bitCountOf(type) - 2), static_cast<Real>(maskOf(type)) / 3});
    }
    return withBothSigns(type, magnitudes);
}

Rows everyPair(const Rows& rows, std::size_t lanes, const Rows& values)
{
    Rows pairs;
    for (std::size_t first = 0; first < rows.size(); first += lanes) {
        for (const Bits value : values) {
            pairs.insert(pairs.end(), &rows[first], &rows[first] + lanes);
            pairs.push_back(value);
        }
    }
    return pairs;
}

Rows integerInputs(Type type, int arguments)
{
    Rows rows = arguments == 3 ? chiefEdgesOf(type) : edgesOf(type);
    const Rows edges = rows;
    for (int lanes = 1; lanes < arguments; ++lanes)
        rows = everyPair(rows, lanes, edges);
    if (arguments == 1) {
        for (int bit = 0; bit < bitCountOf(type); ++bit)
            rows.insert(rows.end(), {Bits{1} << bit, (Bits{1} << bit) - 1, ~Bits{0} << bit});
        for (Bits small = 0; small < 256; ++small)
            rows.push_back(small);
    }
    Dice dice(1);
    for (int i = 0; i < 640 * arguments; ++i)
        rows.push_back(i < 160 * arguments ? dice.bits() : dice.ofAnyLength(type));
    return rows;
}

} // namespace clgauge::conformance

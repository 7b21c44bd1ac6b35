#include "core/runner/conformance/judging/accepted.h"

#include <cmath>

namespace clgauge::conformance {

Accepted::Accepted(Type type, FloatRules rules)
    : m_type(type)
    , m_rules(rules)
{
}

void Accepted::bits(Bits pattern)
{
    name(Number{m_type, pattern}.real());
    addRange(pattern, pattern);
}

void Accepted::whole(Whole value)
{
    bits(Number::wrapped(m_type, value).bits);
}

void Accepted::wholeBetween(Bits low, Bits high)
{
    bits(low);
    addRange(low, high);
}

void Accepted::rounded(Real value)
{
    rounded(value, Rounding::NearestEven);
    if (!m_rules.roundsToNearest)
        rounded(value, Rounding::TowardZero);
}

void Accepted::rounded(Real value, Rounding rounding)
{
    bits(Number::rounded(m_type, value, rounding).bits);
    if (!isFloat(m_type))
        return;
    if (std::isnan(value)) {
        for (const Real end : {infinity, -infinity}) {
            const Bits infinite = Number::rounded(m_type, end).bits;
            addRange(infinite + 1, infinite | maskOf(m_type) >> 1);
        }
    }
    if (value == 0 ? !m_rules.hasSignedZeros
                   : !m_rules.hasDenormals && std::abs(value) < FloatFormat::of(m_type).smallestNormal())
        eitherZero();
    if (!m_rules.hasInfinities && (std::isnan(value) || std::abs(value) > highestOf(m_type)))
        m_isOpen = true;
}

void Accepted::withinUlps(Real value, double ulps)
{
    const bool isFirst = m_ranges.isEmpty();
    rounded(value);
    if (!std::isfinite(value))
        return;
    if (isFirst) {
        m_expected = value;
        m_ulps = ulps;
    }
    // The reference has been rounded too.
    const Real tolerance = (ulps + 1.0L / 256) * FloatFormat::of(m_type).ulpAt(value);
    addBetween(value - tolerance, value + tolerance);
}

void Accepted::within(Real value, Real tolerance)
{
    if (m_ranges.isEmpty())
        m_tolerance = static_cast<double>(tolerance);
    rounded(value);
    addBetween(value - tolerance, value + tolerance);
}

void Accepted::eitherZero()
{
    bits(0);
    bits(Number::rounded(m_type, -0.0L).bits);
}

void Accepted::add(const Accepted& other)
{
    m_isOpen = isOpen() || other.isOpen();
    m_hasAlternatives = true;
    for (const BitRange& range : other.m_ranges)
        addRange(range.low, range.high);
}

bool Accepted::holds(Bits found) const
{
    return std::ranges::any_of(m_ranges,
                               [=](const BitRange& range) { return range.low <= found && found <= range.high; });
}

std::optional<double> Accepted::errorOf(Bits found) const
{
    const Number number{m_type, found};
    const bool mayBeFlushed = m_hasAlternatives || (!m_rules.hasDenormals && number.isSpecial() && holds(found));
    if (m_ulps == 0 || mayBeFlushed || std::abs(m_expected) > highestOf(m_type))
        return std::nullopt;
    const auto error =
        static_cast<double>(std::abs(number.real() - m_expected) / FloatFormat::of(m_type).ulpAt(m_expected));
    return std::isfinite(error) ? std::optional(error) : std::nullopt;
}

void Accepted::name(Real value)
{
    if (m_ranges.isEmpty())
        m_expected = value;
}

void Accepted::addRange(Bits low, Bits high)
{
    for (BitRange& range : m_ranges) {
        if (low <= range.high && range.low <= high) {
            range = {std::min(range.low, low), std::max(range.high, high)};
            return;
        }
    }
    m_ranges.append({low, high});
}

void Accepted::addBetween(Real low, Real high)
{
    if (!isFloat(m_type)) {
        const Real first = std::ceil(std::max(low, lowestOf(m_type)));
        for (qint64 step = 0; first + step <= std::min(high, highestOf(m_type)); ++step)
            rounded(first + step);
        return;
    }
    // Infinity counts as the power of two that would follow the largest value.
    const FloatFormat format = FloatFormat::of(m_type);
    const Real beyond = std::scalbn(1.0L, format.maxExponent + 1);
    const auto addMagnitudes = [&](Real least, Real most, Real sign) {
        if (most < 0)
            return;
        const Bits signBit = Number::rounded(m_type, sign * 0).bits;
        const Bits first = Number::rounded(m_type, least > 0 ? least : 0, Rounding::Up).bits;
        const Bits last = Number::rounded(m_type, most >= beyond ? infinity : std::abs(most), Rounding::Down).bits;
        if (first <= last)
            addRange(signBit | first, signBit | last);
        if (!m_rules.hasDenormals && least < format.smallestNormal())
            eitherZero();
    };
    addMagnitudes(low, high, 1);
    addMagnitudes(-high, -low, -1);
}

} // namespace clgauge::conformance

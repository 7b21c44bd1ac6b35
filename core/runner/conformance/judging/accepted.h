#pragma once

#include "core/model/reducedcase.h"
#include "core/runner/conformance/judging/profile.h"

#include <QVarLengthArray>

namespace clgauge::conformance {

// The values that one result may have. Each call adds some; the first names the expected one. With none, the
// specification leaves the result open. Where the rules allow it, tiny results may also be zero.
class Accepted
{
public:
    explicit Accepted(Type type, FloatRules rules = {});

    Type type() const { return m_type; }

    void bits(Bits pattern);
    // Wraps around.
    void whole(Whole value);
    void wholeBetween(Bits low, Bits high);
    // Correctly rounded, in the device's default way or in the given one. Any NaN stands for another.
    void rounded(Real value);
    void rounded(Real value, Rounding rounding);
    void withinUlps(Real value, double ulps);
    void within(Real value, Real tolerance);
    void eitherZero();
    // What is open in the other becomes open here.
    void add(const Accepted& other);

    bool isOpen() const { return m_isOpen || m_ranges.isEmpty(); }
    bool holds(Bits found) const;
    // In ulps, if the limit is in ulps and both values are finite.
    std::optional<double> errorOf(Bits found) const;

    Number expected() const { return Number::rounded(m_type, m_expected); }
    std::optional<double> limit() const { return m_ulps > 0 ? std::optional(m_ulps) : std::nullopt; }
    std::optional<double> tolerance() const { return m_tolerance > 0 ? std::optional(m_tolerance) : std::nullopt; }
    QList<BitRange> ranges() const { return {m_ranges.begin(), m_ranges.end()}; }

private:
    void name(Real value);
    void addRange(Bits low, Bits high);
    void addBetween(Real low, Real high);

    Real m_expected = 0;
    QVarLengthArray<BitRange, 2> m_ranges;
    double m_ulps = 0;
    double m_tolerance = 0;
    Type m_type;
    FloatRules m_rules;
    bool m_hasAlternatives = false;
    bool m_isOpen = false;
};

} // namespace clgauge::conformance

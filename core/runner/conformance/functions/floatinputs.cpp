#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/inputs.h"

#include <numbers>

namespace clgauge::conformance {
namespace {

class FloatRows
{
public:
    FloatRows(Type type, Rows edges)
        : m_type(type)
        , m_format(FloatFormat::of(type))
        , m_rows(std::move(edges))
    {
    }

    Rows singles()
    {
        for (int quarters = -160; quarters <= 720; quarters += quarters < 160 ? 1 : 2)
            add({quarters / 4.0L});
        for (int exponent = lowestExponent(); exponent <= m_format.maxExponent;
             exponent += std::abs(exponent) < 150 ? 1 : 7)
            add({m_dice.sign() * std::scalbn(1.0L, exponent)});
        for (int bit = 1; bit <= m_format.digits; ++bit) {
            const Real step = std::scalbn(1.0L, -bit);
            add({1 + step, 1 - step, step - 1, 1 / step + 0.5L, -1 / step - 1.5L});
        }
        for (int turn = 1; turn <= 48; ++turn)
            add({turn * std::numbers::pi_v<Real> / 4, std::scalbn(-std::numbers::pi_v<Real>, turn),
                 std::pow(10.0L, turn - 24)});
        // Where exponentials overflow and underflow.
        for (const Real end :
             {highestOf(m_type), 2 * highestOf(m_type), m_format.smallestNormal(), m_format.smallestDenormal()}) {
            for (const Real edge : {std::log(end), -std::log(end), std::log2(end), std::log10(end)})
                add({edge - m_format.ulpAt(edge), edge, edge + m_format.ulpAt(edge)});
        }
        const Real exponents = -lowestExponent();
        for (int i = 0; i < 360; ++i) {
            for (const Real reach : {1.0L, 2.0L, 8.0L, 40.0L, 0.7L * exponents, exponents})
                add({m_dice.uniform(-reach, reach)});
            add({anywhere(), anywhere(), m_dice.scaled(-m_format.digits, m_format.digits + 8), denormal()});
        }
        return m_rows;
    }

    Rows pairs()
    {
        for (int i = 0; i < 300; ++i) {
            add({anywhere(), anywhere(), moderate(), moderate(), m_dice.uniform(0, 4), m_dice.uniform(-8, 8),
                 denormal(), moderate()});
            const Real x = anywhere();
            add({x, x * m_dice.scaled(-m_format.digits - 2, 2), -x, x * (1 + m_dice.scaled(-m_format.digits, -1))});
            // Powers that reach across the whole range, also from a base near 1, and from a negative one.
            for (const Real base : {std::abs(moderate()), 1 + m_dice.scaled(2 - m_format.digits, -2)})
                add({base, exponentFor(base)});
            add({moderate(), static_cast<Real>(m_dice.between(-12, 12))});
            // Quotients that are whole, or halfway between two.
            const Real divisor = m_dice.between(1, 7) * m_dice.sign();
            add({divisor * m_dice.between(-290, 290) / 2, divisor});
        }
        return m_rows;
    }

    Rows triples()
    {
        for (int i = 0; i < 400; ++i) {
            const Real x = held(moderate());
            const Real y = held(moderate());
            add({x, y, -x * y, x, y, moderate(), anywhere(), anywhere(), anywhere(), denormal(), y, denormal()});
            // The product is a tie, which only a third operand far below it decides.
            const int bit = m_dice.between(2, m_format.digits - 2);
            const Real scale = std::scalbn(1.0L, m_format.maxExponent - 2);
            add({scale * (1 + std::scalbn(1.0L, -bit)), 1 + std::scalbn(1.0L, bit - m_format.digits),
                 m_dice.scaled(-22, -18)});
        }
        return m_rows;
    }

    Rows withInts()
    {
        const auto addWith = [this](Real x, Real n) {
            add({x});
            m_rows.push_back(Number::rounded(Type::Int, n).bits);
        };
        for (int i = 0; i < 400; ++i) {
            addWith(moderate(), m_dice.between(-12, 12));
            const Real x = anywhere();
            addWith(x, m_dice.between(-40, 40));
            addWith(x, m_dice.between(2 * lowestExponent(), -2 * lowestExponent()));
            addWith(x, m_dice.between(lowestExponent() - 2, m_format.minExponent) - std::ilogb(x));
            for (const Real base : {moderate(), 1 + m_dice.scaled(-std::min(m_format.digits - 2, 20), -2)})
                addWith(base, exponentFor(base));
        }
        return m_rows;
    }

private:
    void add(std::initializer_list<Real> values)
    {
        for (const Real value : values)
            m_rows.push_back(Number::rounded(m_type, value).bits);
    }

    int lowestExponent() const { return m_format.minExponent - m_format.digits + 1; }
    Real held(Real value) const { return Number::rounded(m_type, value).real(); }
    Real anywhere() { return m_dice.scaled(m_format.minExponent, m_format.maxExponent); }
    Real moderate() { return m_dice.scaled(-6, 6); }
    Real denormal() { return m_dice.scaled(lowestExponent(), m_format.minExponent); }
    Real exponentFor(Real base)
    {
        return m_dice.uniform(lowestExponent(), m_format.maxExponent + 2) / std::log2(std::abs(base));
    }

    Type m_type;
    FloatFormat m_format;
    Rows m_rows;
    Dice m_dice{2};
};

} // namespace

Rows floatInputs(Type type, int arguments)
{
    if (arguments == 1)
        return FloatRows(type, edgesOf(type)).singles();
    if (arguments == 2)
        return FloatRows(type, everyPair(edgesOf(type), 1, edgesOf(type))).pairs();
    const Rows edges = chiefEdgesOf(type);
    return FloatRows(type, everyPair(everyPair(edges, 1, edges), 2, edges)).triples();
}

Rows floatAndIntInputs(Type type)
{
    const FloatFormat format = FloatFormat::of(type);
    const int span = format.maxExponent - format.minExponent + format.digits;
    Rows ints{0, 0x80000000};
    for (const int n :
         {1, 2, 3, 4, 5, format.maxExponent, format.maxExponent + 1, span, 65536, (1 << 24) + 1, 0x7fffffff})
        ints.insert(ints.end(), {static_cast<Bits>(n), static_cast<Bits>(-n)});
    return FloatRows(type, everyPair(edgesOf(type), 1, ints)).withInts();
}

} // namespace clgauge::conformance

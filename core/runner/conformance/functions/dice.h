#pragma once

#include "core/runner/conformance/judging/number.h"

#include <cmath>
#include <random>

namespace clgauge::conformance {

// The same numbers in every run and with every standard library, whose distributions would differ.
class Dice
{
public:
    explicit Dice(unsigned seed)
        : m_engine(seed)
    {
    }

    Bits bits() { return m_engine(); }
    int below(int count) { return static_cast<int>(bits() % static_cast<Bits>(count)); }
    int between(int low, int high) { return low + below(high - low + 1); }
    Real sign() { return below(2) ? 1 : -1; }
    Real uniform(Real low, Real high) { return low + (high - low) * std::scalbn(static_cast<Real>(bits()), -64); }

    // Of either sign, with each exponent as likely as another.
    Real scaled(int lowExponent, int highExponent)
    {
        const Real significand = uniform(1, 2);
        const Real magnitude = std::scalbn(significand, between(lowExponent, highExponent));
        return sign() * magnitude;
    }

    // An integer of that type, with each length as likely as another.
    Bits ofAnyLength(Type type)
    {
        const Bits pattern = bits() & maskOf(type);
        const Bits shortened = pattern >> below(bitCountOf(type));
        return (below(2) ? shortened : ~shortened) & maskOf(type);
    }

    template<typename List>
    auto oneOf(const List& list)
    {
        return list[below(static_cast<int>(list.size()))];
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace clgauge::conformance

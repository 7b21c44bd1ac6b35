#pragma once

#include "core/runner/conformance/judging/number.h"

namespace clgauge::conformance {

// What a device promises of one floating-point type.
struct FloatRules {
    bool hasDenormals = true;
    bool hasInfinities = true; // And NaNs.
    bool hasSignedZeros = true;
    bool roundsToNearest = true; // Or else towards zero.
};

// What a device promises of its arithmetic.
struct Profile {
    QList<Type> types;
    bool isEmbedded = false;
    bool hasExactMad = false; // Its mad is an fma, or a rounded product and a rounded sum.
    FloatRules halves;
    FloatRules floats;
    FloatRules doubles;

    QList<Type> integerTypes() const
    {
        QList<Type> integers = types;
        integers.removeIf(isFloat);
        return integers;
    }

    FloatRules rulesOf(Type type) const
    {
        if (!isFloat(type))
            return {};
        if (type == Type::Half)
            return halves;
        return type == Type::Float ? floats : doubles;
    }
};

} // namespace clgauge::conformance

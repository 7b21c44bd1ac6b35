#pragma once

#include "core/runner/conformance/judging/function.h"

// Inputs that are hard to get right, followed by seeded random ones. Every NaN among them is quiet.
namespace clgauge::conformance {

// Zeros, infinities, NaNs, denormals, ties and the ends of the range; or an integer type's counterparts.
Rows edgesOf(Type type);
// Few enough to try all triples.
Rows chiefEdgesOf(Type type);
// Each row of the first list with each value of the second.
Rows everyPair(const Rows& rows, std::size_t lanes, const Rows& values);

// For one, two or three arguments of that type.
Rows floatInputs(Type type, int arguments);
Rows integerInputs(Type type, int arguments);
// A floating-point number and an int.
Rows floatAndIntInputs(Type type);
Rows conversionInputs(Type from, Type to);

} // namespace clgauge::conformance

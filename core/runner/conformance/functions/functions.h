#pragma once

#include "core/runner/conformance/judging/function.h"

// The built-in functions and operators, with the limits and special values of the OpenCL C specification.
namespace clgauge::conformance {

// Of a floating-point type.
Functions approximateFunctions(Type type, const Profile& profile);
Functions exactFunctions(Type type, const Profile& profile);
// Operators, and expressions that a compiler simplifies only if it bends the rules. Contraction must be off.
Functions floatExpressions(Type type, const Profile& profile);
Functions commonFunctions(Type type, const Profile& profile);
Functions geometricFunctions(Type type, const Profile& profile);
// Division and the square root, for a compiler that was asked to round them correctly.
Functions correctlyRoundedFunctions();

// Of an integer type.
Functions integerFunctions(Type type, const Profile& profile);
Functions integerOperators(Type type);

Functions bitFieldFunctions(Type type);
// Of four bytes, in a vector or packed into a uint.
Functions dotProducts(bool packed);

// Named constants, such as M_PI_F and INT_MAX.
Functions constantsOf(Type type);
Function constant(const QString& name, Type type, Real value);

// Picks `to` lanes from one or two vectors of `from` lanes.
Function shuffling(Type type, int from, int to, int sources);

// Of any type: comparisons, tests, and the ways to choose between two values.
Functions relationalFunctions(Type type);

// Without a rounding, it is the default for that type.
Function conversion(Type from, Type to, std::optional<Rounding> rounding, bool saturates);
// Gives back the bits of its argument.
Function reinterpretation(Type from, Type to);

// Arguments and results of one type, with the usual inputs for it.
Function functionOf(const QString& name, Type type, int arguments, std::function<void(Arguments, Results)> reference);

// Positive floats within these exponents. An old fault at the edge of a function's range makes no kernel faster, so a
// timed test checks only such arguments.
std::function<Rows()> everydayInputs(const Function& function, int lowExponent, int highExponent);

} // namespace clgauge::conformance

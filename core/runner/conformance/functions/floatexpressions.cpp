#include "core/runner/conformance/functions/exact.h"
#include "core/runner/conformance/functions/functions.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

using BinaryOperation = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

Real applied(BinaryOperation operation, const Number& x, const Number& y)
{
    return Exact::of(Exact::from(operation), std::array{x, y}).value;
}

// Of the first argument and the last, which may be the same.
Function operatorOf(const char* text, Type type, int arguments, BinaryOperation operation)
{
    return functionOf(text, type, arguments,
                      [=](Arguments x, Results r) { r[0].rounded(applied(operation, x.front(), x.back())); });
}

Function withConstant(const char* text, Type type, BinaryOperation operation, Real constant)
{
    return functionOf(text, type, 1, [=](Arguments x, Results r) {
        r[0].rounded(applied(operation, x[0], Number::rounded(type, constant)));
    });
}

// (x FIRST y) SECOND the argument at `last`, rounded after each step.
Function inTwoSteps(const char* text, Type type, BinaryOperation first, BinaryOperation second, int last)
{
    return functionOf(text, type, std::max(last + 1, 2), [=](Arguments x, Results r) {
        const Real step = applied(first, x[0], x[1]);
        const Number between = Number::rounded(type, step);
        // A device may flush what lies between the steps.
        if (std::isnan(step) || std::abs(step) >= FloatFormat::of(type).smallestNormal())
            r[0].rounded(applied(second, between, x[last]));
    });
}

} // namespace

Functions floatExpressions(Type type, const Profile& profile)
{
    Functions functions{
        operatorOf("x + y", type, 2, mpfr_add),
        operatorOf("x - y", type, 2, mpfr_sub),
        operatorOf("x * y", type, 2, mpfr_mul),
        functionOf("-x", type, 1, [](Arguments x, Results r) { r[0].rounded(-x[0].real()); }),
        operatorOf("x - x", type, 1, mpfr_sub),
        withConstant("x + 0", type, mpfr_add, 0),
        withConstant("x * 0", type, mpfr_mul, 0),
        withConstant("x * 3", type, mpfr_mul, 3),
        functionOf("0 - x", type, 1,
                   [=](Arguments x, Results r) {
                       r[0].rounded(applied(mpfr_sub, {type, 0}, x[0]));
                   }),
    };
    // Halves may be computed as floats from end to end.
    if (type != Type::Half && profile.rulesOf(type).roundsToNearest) {
        functions << inTwoSteps("(x + y) - x", type, mpfr_add, mpfr_sub, 0)
                  << inTwoSteps("(x + y) + z", type, mpfr_add, mpfr_add, 2)
                  << inTwoSteps("(x * y) * z", type, mpfr_mul, mpfr_mul, 2)
                  << inTwoSteps("x * y + z", type, mpfr_mul, mpfr_add, 2);
    }
    if (type == Type::Double)
        functions << withConstant("x * 0.1", type, mpfr_mul, 0.1L);
    return functions;
}

} // namespace clgauge::conformance

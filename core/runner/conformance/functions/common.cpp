#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"

#include <numbers>

namespace clgauge::conformance {
namespace {

void acceptEitherZero(Real value, Accepted& result)
{
    result.rounded(value);
    if (value == 0)
        result.eitherZero();
}

Function extreme(const char* name, Type type, bool isLarger)
{
    return functionOf(name, type, 2, [=](Arguments x, Results r) {
        const Real a = x[0].real();
        const Real b = x[1].real();
        if (std::isfinite(a) && std::isfinite(b))
            acceptEitherZero(isLarger ? std::max(a, b) : std::min(a, b), r[0]);
    });
}

Function angle(const char* name, Type type, Real factor)
{
    return functionOf(name, type, 1, [=](Arguments x, Results r) { r[0].withinUlps(x[0].real() * factor, 2); });
}

// Three arguments from 0 to 1, for which an absolute tolerance makes sense; the first rows hold the ends.
Function blending(const char* name, Type type, std::function<void(Arguments, Results)> reference)
{
    Function function = functionOf(name, type, 3, std::move(reference));
    function.inputs = [type] {
        Rows rows;
        Dice dice(3);
        for (int i = 0; i < 3 * 2048; ++i)
            rows.push_back(Number::rounded(type, i < 3 * 256 ? dice.below(5) / 4.0L : dice.uniform(0, 1)).bits);
        return rows;
    };
    return function;
}

void acceptClamped(Arguments x, Results r)
{
    if (x[1].real() <= x[2].real())
        acceptEitherZero(std::fmin(std::fmax(x[0].real(), x[1].real()), x[2].real()), r[0]);
}

void acceptSign(Arguments arguments, Results r)
{
    const Real x = arguments[0].real();
    if (std::isnan(x))
        r[0].eitherZero();
    else
        r[0].rounded(x == 0 ? x : std::copysign(1.0L, x));
}

} // namespace

Functions commonFunctions(Type type, const Profile& profile)
{
    // For doubles the specification names no tolerance, but Khronos's conformance suite demands that of floats.
    const bool hasTolerances = type != Type::Half && !profile.isEmbedded;
    constexpr Real degree = std::numbers::pi_v<Real> / 180;
    Functions functions{
        functionOf("clamp", type, 3, acceptClamped),
        extreme("max", type, true),
        extreme("min", type, false),
        angle("degrees", type, 1 / degree),
        angle("radians", type, degree),
        functionOf("sign", type, 1, acceptSign),
        functionOf("step", type, 2, [](Arguments x, Results r) { r[0].rounded(x[1].real() < x[0].real() ? 0 : 1); }),
        blending("smoothstep", type,
                 [=](Arguments x, Results r) {
                     const Real span = x[1].real() - x[0].real();
                     const Real t = (x[2].real() - x[0].real()) / span;
                     if (span > 0 && (t < -0.01L || t > 1.01L))
                         acceptEitherZero(t > 0, r[0]);
                     else if (span > 0 && hasTolerances)
                         r[0].within(t < 0 || t > 1 ? t > 0 : t * t * (3 - 2 * t), 1e-5L);
                 }),
    };
    if (hasTolerances) {
        functions << blending("mix", type, [](Arguments x, Results r) {
            r[0].within(std::lerp(x[0].real(), x[1].real(), x[2].real()), 1e-3L);
        });
    }
    return functions;
}

} // namespace clgauge::conformance

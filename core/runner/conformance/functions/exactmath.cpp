#include "core/runner/conformance/functions/exact.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

// For what extended precision computes without rounding.
Function plainMath(const char* name, Type type, int arguments, Real (*compute)(Real x, Real y))
{
    return functionOf(name, type, arguments,
                      [=](Arguments x, Results r) { r[0].rounded(compute(x.front().real(), x.back().real())); });
}

Function roundedOnce(const char* name, Type type, int arguments, const Exact::Operation& operation)
{
    return functionOf(name, type, arguments,
                      [=](Arguments x, Results r) { r[0].rounded(Exact::of(operation, x).value); });
}

// Between two zeros, either will do.
Function choosing(const char* name, Type type, Real (*choose)(Real x, Real y))
{
    return functionOf(name, type, 2, [=](Arguments x, Results r) {
        r[0].rounded(choose(x[0].real(), x[1].real()));
        if (x[0].real() == 0 && x[1].real() == 0)
            r[0].rounded(x[0].real()), r[0].rounded(x[1].real());
    });
}

Function giving(Function function, const QList<Operand>& results)
{
    function.results = results;
    return function;
}

Real largerMagnitude(Real x, Real y)
{
    if (std::abs(x) > std::abs(y))
        return x;
    return std::abs(y) > std::abs(x) ? y : std::fmax(x, y);
}

Real smallerMagnitude(Real x, Real y)
{
    if (std::abs(x) < std::abs(y))
        return x;
    return std::abs(y) < std::abs(x) ? y : std::fmin(x, y);
}

void acceptFraction(Arguments arguments, Results r)
{
    const Type type = arguments[0].type;
    const Real x = arguments[0].real();
    r[1].rounded(std::floor(x));
    if (x == 0 || !std::isfinite(x))
        return r[0].rounded(std::isinf(x) ? std::copysign(0.0L, x) : x);
    const std::array terms{arguments[0], Number::rounded(type, std::floor(x))};
    const Real belowOne = 1 - FloatFormat::of(type).ulpAt(1);
    r[0].rounded(std::min(Exact::of(Exact::from(mpfr_sub), terms).value, belowOne));
    if (x == std::floor(x))
        r[0].eitherZero();
}

void acceptMantissa(Arguments x, Results r)
{
    int exponent = 0;
    r[0].rounded(std::frexp(x[0].real(), &exponent));
    r[1].whole(std::isfinite(x[0].real()) ? exponent : 0);
}

void acceptParts(Arguments x, Results r)
{
    Real whole = 0;
    r[0].rounded(std::modf(x[0].real(), &whole));
    r[1].rounded(whole);
}

void acceptExponent(Arguments arguments, Results r)
{
    constexpr int most = std::numeric_limits<int>::max();
    const Real x = arguments[0].real();
    if (x == 0 || std::isnan(x)) {
        r[0].whole(x == 0 ? -most : most);
        r[0].whole(-most - 1);
    } else {
        r[0].whole(std::isinf(x) ? most : std::ilogb(x));
    }
}

// Only the special values are promised, and the sign of the gamma function where it has one.
void acceptLogGamma(Arguments arguments, Results r)
{
    const Real x = arguments[0].real();
    const bool isPole = x <= 0 && x == std::floor(x);
    if (isPole || !std::isfinite(x))
        r[0].rounded(std::isnan(x) ? x : infinity);
    else if (x == 1 || x == 2)
        r[0].rounded(0);
    else if (r.size() > 1)
        r[1].whole(x < 0 && std::fmod(std::floor(x), 2) != 0 ? -1 : 1);
}

// The quotient is compared by its sign and last seven bits.
void acceptRemainder(Arguments x, Results r)
{
    long quotient = 0;
    const Real remainder = Exact::of([&](auto result, auto a, auto b, auto,
                                         auto rounding) { return mpfr_remquo(result, &quotient, a, b, rounding); },
                                     x)
                               .value;
    r[0].rounded(remainder);
    if (!std::isnan(remainder))
        r[1].whole(quotient % 128);
}

Function nextAfter(Type type, bool hasDenormals)
{
    return functionOf("nextafter", type, 2, [=](Arguments x, Results r) {
        const Real from = x[0].real();
        const Real to = x[1].real();
        if (from == to || std::isunordered(from, to))
            return r[0].rounded(std::isnan(from) ? from : to);
        const FloatFormat format = FloatFormat::of(type);
        if (from != 0)
            return r[0].rounded(Number{type, (to > from) == (from > 0) ? x[0].bits + 1 : x[0].bits - 1}.real());
        r[0].rounded(std::copysign(format.smallestDenormal(), to));
        if (!hasDenormals)
            r[0].rounded(std::copysign(format.smallestNormal(), to));
    });
}

// What it does with denormals and with a product out of range is left open.
void acceptMad(Arguments x, Results r)
{
    const Number product = Number::rounded(x[0].type, x[0].real() * x[1].real());
    const Real fused = Exact::of(Exact::from(mpfr_fma), x).value;
    if (std::ranges::any_of(x, &Number::isSpecial) || product.isSpecial()
        || Number::rounded(product.type, fused).isDenormal())
        return;
    r[0].rounded(fused);
    r[0].rounded(Exact::of(Exact::from(mpfr_add), std::array{product, x[2]}).value);
}

} // namespace

Functions exactFunctions(Type type, const Profile& profile)
{
    Function scaled = plainMath("ldexp", type, 2, [](Real x, Real n) {
        return std::scalbn(x, static_cast<int>(std::clamp(n, -4000.0L, 4000.0L)));
    });
    scaled.arguments.last().type = Type::Int;
    scaled.inputs = [type] { return floatAndIntInputs(type); };
    Functions functions{
        plainMath("ceil", type, 1, [](Real x, Real) { return std::ceil(x); }),
        plainMath("floor", type, 1, [](Real x, Real) { return std::floor(x); }),
        plainMath("rint", type, 1, [](Real x, Real) { return std::rint(x); }),
        plainMath("round", type, 1, [](Real x, Real) { return std::round(x); }),
        plainMath("trunc", type, 1, [](Real x, Real) { return std::trunc(x); }),
        plainMath("fabs", type, 1, [](Real x, Real) { return std::abs(x); }),
        plainMath("logb", type, 1, [](Real x, Real) { return std::logb(x); }),
        plainMath("copysign", type, 2, [](Real x, Real y) { return std::copysign(x, y); }),
        choosing("fmax", type, [](Real x, Real y) { return std::fmax(x, y); }),
        choosing("fmin", type, [](Real x, Real y) { return std::fmin(x, y); }),
        choosing("maxmag", type, largerMagnitude),
        choosing("minmag", type, smallerMagnitude),
        roundedOnce("fdim", type, 2, Exact::from(mpfr_dim)),
        roundedOnce("fma", type, 3, Exact::from(mpfr_fma)),
        roundedOnce("fmod", type, 2, Exact::from(mpfr_fmod)),
        roundedOnce("remainder", type, 2, Exact::from(mpfr_remainder)),
        giving(functionOf("remquo", type, 2, acceptRemainder), {{type}, {Type::Int}}),
        giving(functionOf("fract", type, 1, acceptFraction), {{type}, {type}}),
        giving(functionOf("modf", type, 1, acceptParts), {{type}, {type}}),
        giving(functionOf("frexp", type, 1, acceptMantissa), {{type}, {Type::Int}}),
        giving(functionOf("ilogb", type, 1, acceptExponent), {{Type::Int}}),
        functionOf("lgamma", type, 1, acceptLogGamma),
        giving(functionOf("lgamma_r", type, 1, acceptLogGamma), {{type}, {Type::Int}}),
        giving(functionOf("nan", integerType(bytesOf(type), false), 1,
                          [](Arguments, Results r) { r[0].rounded(notANumber); }),
               {{type}}),
        nextAfter(type, profile.rulesOf(type).hasDenormals),
        scaled,
    };
    if (type == Type::Float && profile.hasExactMad)
        functions << functionOf("mad", type, 3, acceptMad);
    return functions;
}

} // namespace clgauge::conformance

#include "core/runner/conformance/functions/exact.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

// Doubles have the limits of floats in the full profile.
struct Limits {
    double full;
    double embedded;
    double half;
    double halfEmbedded;

    double of(Type type, const Profile& profile) const
    {
        if (type == Type::Half)
            return profile.isEmbedded ? halfEmbedded : half;
        return profile.isEmbedded ? embedded : full;
    }
};

enum class Takes { One, Two, OneAndInt };

// Whether the specification passes over a special value that C99's Annex F has for other functions.
using Unlisted = bool (*)(Real x, Real y);

struct Approximate {
    const char* name;
    Takes takes;
    Exact::Operation operation;
    Limits limits;
    Unlisted isUnlisted = nullptr;
};

int reciprocal(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
    return mpfr_ui_div(result, 1, x, rounding);
}

// MPFR 4.2.0 makes 1 of powr(1, NaN).
int positivePower(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding)
{
    return mpfr_nan_p(y) ? mpfr_set(result, y, rounding) : mpfr_powr(result, x, y, rounding);
}

QList<Approximate> everyApproximate()
{
    using enum Takes;
    const auto from = [](auto* function) { return Exact::from(function); };
    const Unlisted atZero = [](Real x, Real) { return x == 0; };
    const Unlisted ofInfinity = [](Real x, Real y) { return std::isinf(x) && y != 0; };
    const Unlisted withInfinity = [](Real x, Real y) { return x != 0 && (std::isinf(x) || std::isinf(y)); };
    return {
        {"acos", One, from(mpfr_acos), {4, 4, 2, 3}},
        {"acosh", One, from(mpfr_acosh), {4, 4, 2, 3}},
        {"acospi", One, from(mpfr_acospi), {5, 5, 2, 3}, atZero},
        {"asin", One, from(mpfr_asin), {4, 4, 2, 3}},
        {"asinh", One, from(mpfr_asinh), {4, 4, 2, 3}},
        {"asinpi", One, from(mpfr_asinpi), {5, 5, 2, 3}},
        {"atan", One, from(mpfr_atan), {5, 5, 2, 3}},
        {"atan2", Two, from(mpfr_atan2), {6, 6, 2, 3}},
        {"atan2pi", Two, from(mpfr_atan2pi), {6, 6, 2, 3}},
        {"atanh", One, from(mpfr_atanh), {5, 5, 2, 3}},
        {"atanpi", One, from(mpfr_atanpi), {5, 5, 2, 3}},
        {"cbrt", One, from(mpfr_cbrt), {2, 4, 2, 2}},
        {"cos", One, from(mpfr_cos), {4, 4, 2, 2}},
        {"cosh", One, from(mpfr_cosh), {4, 4, 2, 3}},
        {"cospi", One, from(mpfr_cospi), {4, 4, 2, 2}},
        {"erf", One, from(mpfr_erf), {16, 16, 4, 4}},
        {"erfc", One, from(mpfr_erfc), {16, 16, 4, 4}, atZero},
        {"exp", One, from(mpfr_exp), {3, 4, 2, 3}},
        {"exp10", One, from(mpfr_exp10), {3, 4, 2, 3}, atZero},
        {"exp2", One, from(mpfr_exp2), {3, 4, 2, 3}},
        {"expm1", One, from(mpfr_expm1), {3, 4, 2, 3}},
        {"hypot", Two, from(mpfr_hypot), {4, 4, 2, 3}},
        {"log", One, from(mpfr_log), {3, 4, 2, 3}},
        {"log10", One, from(mpfr_log10), {3, 4, 2, 3}},
        {"log1p", One, from(mpfr_log1p), {2, 4, 2, 3}},
        {"log2", One, from(mpfr_log2), {3, 4, 2, 3}},
        {"pow", Two, from(mpfr_pow), {16, 16, 4, 5}},
        {"pown", OneAndInt, from(mpfr_pow_si), {16, 16, 4, 5}, ofInfinity},
        {"powr", Two, from(positivePower), {16, 16, 4, 5}, withInfinity},
        {"rootn", OneAndInt, from(mpfr_rootn_si), {16, 16, 4, 5}, ofInfinity},
        {"rsqrt", One, from(mpfr_rec_sqrt), {2, 4, 1, 1}, [](Real, Real) { return true; }},
        {"sin", One, from(mpfr_sin), {4, 4, 2, 2}},
        {"sinh", One, from(mpfr_sinh), {4, 4, 2, 3}},
        {"sinpi", One, from(mpfr_sinpi), {4, 4, 2, 2}},
        {"sqrt", One, from(mpfr_sqrt), {3, 4, 1.5, 1.5}},
        {"tan", One, from(mpfr_tan), {5, 5, 2.5, 3}},
        {"tanh", One, from(mpfr_tanh), {5, 5, 2, 3}},
        {"tanpi", One, from(mpfr_tanpi), {6, 6, 2, 3}},
        {"tgamma", One, from(mpfr_gamma), {16, 16, 4, 4}},
        {"x / y", Two, from(mpfr_div), {2.5, 3, 1, 1}},
        {"1 / x", One, from(reciprocal), {2.5, 3, 1, 1}},
    };
}

void acceptApproximate(const Approximate& entry, std::optional<double> limit, Arguments arguments, Accepted& result)
{
    const Exact exact = Exact::of(entry.operation, arguments);
    const Real x = arguments.front().real();
    const Real y = arguments.back().real();
    const auto isEnd = [](Real value) { return value == 0 || std::isinf(value); };
    // The results that the specification lists are the exact ones of, or at, a zero or an infinity; and 1 to any power.
    const bool isPowerOfOne = x == 1 && entry.takes == Takes::Two && QLatin1String(entry.name).startsWith(u"pow");
    const bool isListed = !exact.wasRounded && (isEnd(exact.value) || isEnd(x) || isEnd(y) || isPowerOfOne)
                          && !(entry.isUnlisted && entry.isUnlisted(x, y));
    if (isListed || !limit)
        result.rounded(exact.value);
    else
        result.withinUlps(exact.value, *limit);
    // MPFR and IEEE 754 disagree on the sign of rsqrt(-0), and OpenCL C is silent.
    if (!isListed && x == 0 && std::signbit(x) && std::isinf(exact.value))
        result.rounded(-exact.value);
}

Function functionFrom(const Approximate& entry, Type type, std::optional<double> limit)
{
    Function function =
        functionOf(entry.name, type, entry.takes == Takes::One ? 1 : 2, [=](Arguments arguments, Results results) {
            acceptApproximate(entry, limit, arguments, results[0]);
        });
    if (entry.takes == Takes::OneAndInt) {
        function.arguments.last().type = Type::Int;
        function.inputs = [type] { return floatAndIntInputs(type); };
    }
    return function;
}

Approximate approximateNamed(const QString& name)
{
    const QList<Approximate> entries = everyApproximate();
    return *std::ranges::find(entries, name, [](const Approximate& entry) { return QLatin1String(entry.name); });
}

// half_cos and its kin take and give floats.
Function halfPrecise(const QString& name, const QString& model)
{
    Function function = functionFrom(approximateNamed(model), Type::Float, 8192);
    function.name = "half_" + name;
    function.mayFlush = true;
    if (name == "sin" || name == "cos" || name == "tan") {
        function.reference = [reference = function.reference](Arguments arguments, Results results) {
            if (std::abs(arguments[0].real()) <= 65536)
                reference(arguments, results);
        };
    }
    return function;
}

} // namespace

Functions approximateFunctions(Type type, const Profile& profile)
{
    Functions functions;
    for (const Approximate& entry : everyApproximate()) {
        const QLatin1String name(entry.name);
        const bool isExact = type == Type::Double && (name == "sqrt" || name.contains(u'/'));
        functions << functionFrom(entry, type, isExact ? std::nullopt : std::optional(entry.limits.of(type, profile)));
    }

    const auto sine = *std::ranges::find(functions, "sin", &Function::name);
    const auto cosine = *std::ranges::find(functions, "cos", &Function::name);
    functions << Function{"sincos", {{type}}, {{type}, {type}}, sine.inputs, [=](Arguments arguments, Results results) {
                              sine.reference(arguments, results.first(1));
                              cosine.reference(arguments, results.last(1));
                          }};

    if (type == Type::Float) {
        for (const char* name :
             {"cos", "exp", "exp10", "exp2", "log", "log10", "log2", "powr", "rsqrt", "sin", "sqrt", "tan"})
            functions << halfPrecise(name, name);
        functions << halfPrecise("divide", "x / y") << halfPrecise("recip", "1 / x");
    }
    return functions;
}

Functions correctlyRoundedFunctions()
{
    return {functionFrom(approximateNamed("x / y"), Type::Float, {}),
            functionFrom(approximateNamed("sqrt"), Type::Float, {})};
}

} // namespace clgauge::conformance

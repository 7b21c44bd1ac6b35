#include "core/runner/conformance/functions/functions.h"

#include <cmath>
#include <numbers>

namespace clgauge::conformance {
namespace {

Functions integerLimits(Type type)
{
    constexpr std::array stems{"CHAR", "UCHAR", "SHRT", "USHRT", "INT", "UINT", "LONG", "ULONG"};
    const QString stem = stems.at(static_cast<std::size_t>(type));
    Functions limits{constant(stem + "_MAX", type, highestOf(type))};
    if (isSigned(type))
        limits << constant(stem + "_MIN", type, lowestOf(type));
    return limits;
}

} // namespace

Function constant(const QString& name, Type type, Real value)
{
    return {name, {}, {{type}}, {}, [=](Arguments, Results r) { r[0].rounded(value); }, Function::Form::Scalar};
}

Functions constantsOf(Type type)
{
    if (!isFloat(type))
        return integerLimits(type);
    using namespace std::numbers;
    const int index = static_cast<int>(type) - static_cast<int>(Type::Half);
    const QString stem = std::array{"HALF", "FLT", "DBL"}.at(index);
    const QString suffix = std::array{"_H", "_F", ""}.at(index);
    const FloatFormat format = FloatFormat::of(type);
    Functions constants{constant(stem + "_MAX", type, highestOf(type)),
                        constant(stem + "_MIN", type, format.smallestNormal()),
                        constant(stem + "_EPSILON", type, format.ulpAt(1.5))};
    for (const auto& [name, value] :
         std::initializer_list<std::pair<const char*, Real>>{{"M_E", e_v<Real>},
                                                             {"M_LOG2E", log2e_v<Real>},
                                                             {"M_LOG10E", log10e_v<Real>},
                                                             {"M_LN2", ln2_v<Real>},
                                                             {"M_LN10", ln10_v<Real>},
                                                             {"M_PI", pi_v<Real>},
                                                             {"M_PI_2", pi_v<Real> / 2},
                                                             {"M_PI_4", pi_v<Real> / 4},
                                                             {"M_1_PI", inv_pi_v<Real>},
                                                             {"M_2_PI", 2 * inv_pi_v<Real>},
                                                             {"M_2_SQRTPI", 2 * inv_sqrtpi_v<Real>},
                                                             {"M_SQRT2", sqrt2_v<Real>},
                                                             {"M_SQRT1_2", sqrt2_v<Real> / 2}})
        constants << constant(name + suffix, type, value);
    if (type == Type::Float) {
        constants << constant("MAXFLOAT", type, highestOf(type)) << constant("HUGE_VALF", type, infinity)
                  << constant("INFINITY", type, infinity) << constant("NAN", type, notANumber);
    }
    return constants;
}

} // namespace clgauge::conformance

#include "core/runner/conformance/functions/exact.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/vulkan/suite/correctness/conformancetest.h"

#include <numbers>

namespace clgauge::vulkan {
namespace {

using namespace conformance;

// The limits of "Precision and Operation of SPIR-V Instructions". Doubles are promised only the precision of floats.
class MathRules
{
public:
    explicit MathRules(Type type)
        : m_type(type)
        , m_precision(type == Type::Double ? Type::Float : type)
    {
    }

    Functions all() const
    {
        return exact() + approximate() + (m_type == Type::Double ? Functions() : transcendental());
    }

private:
    using Reference = std::function<void(Operands, Accepted&)>;

    Function ofOrdinary(const QString& expression, int arguments, const Reference& reference) const
    {
        return functionOf(expression, m_type, arguments, [=, precision = m_precision](Operands x, Results r) {
            if (std::ranges::all_of(x, [&](const Number& number) { return isOrdinary(precision, number.real()); }))
                reference(x, r[0]);
        });
    }

    Real ulpAt(Real value) const { return FloatFormat::of(m_precision).ulpAt(value); }

    void acceptUlps(Accepted& result, Real value, Real ulps) const
    {
        if (value == 0 || !isOrdinary(m_precision, value))
            return;
        if (m_type == m_precision)
            result.withinUlps(value, static_cast<double>(ulps));
        else
            result.within(value, ulps * ulpAt(value));
    }

    Function rounded(const QString& expression, int arguments, const std::function<Real(Operands)>& compute) const
    {
        return ofOrdinary(expression, arguments, [=, *this](Operands x, Accepted& result) {
            const Real value = compute(x);
            if (m_type == m_precision || value == 0)
                acceptRounded(result, value);
            else
                acceptUlps(result, value, 1);
        });
    }

    Functions exact() const
    {
        const auto byMpfr = [this](const char* expression, auto* operation) {
            return rounded(expression, 2, [=](Operands x) { return Exact::of(Exact::from(operation), x).value; });
        };
        const auto ofOne = [this](const char* expression, Real (*compute)(Real)) {
            return rounded(expression, 1, [=](Operands x) { return compute(x[0].real()); });
        };
        return {
            byMpfr("x + y", mpfr_add),
            byMpfr("x - y", mpfr_sub),
            byMpfr("x * y", mpfr_mul),
            ofOne("-x", [](Real x) { return -x; }),
            ofOne("abs(x)", [](Real x) { return std::abs(x); }),
            ofOne("sign(x)", [](Real x) -> Real { return (x > 0) - (x < 0); }),
            ofOne("floor(x)", [](Real x) { return std::floor(x); }),
            ofOne("ceil(x)", [](Real x) { return std::ceil(x); }),
            ofOne("trunc(x)", [](Real x) { return std::trunc(x); }),
            ofOne("roundEven(x)", [](Real x) { return x - std::remainder(x, 1.0L); }),
            // Just below zero, the answer is so near 1 that no reference here holds it.
            ofOne("fract(x)", [](Real x) { return x < 0 && x > -1e-9L ? notANumber : x - std::floor(x); }),
            rounded("min(x, y)", 2, [](Operands x) { return std::min(x[0].real(), x[1].real()); }),
            rounded("max(x, y)", 2, [](Operands x) { return std::max(x[0].real(), x[1].real()); }),
            rounded("step(x, y)", 2, [](Operands x) -> Real { return x[1].real() >= x[0].real(); }),
            rounded("clamp(x, y, z)", 3,
                    [](Operands x) {
                        return x[1].real() <= x[2].real() ? std::clamp(x[0].real(), x[1].real(), x[2].real())
                                                          : notANumber;
                    }),
        };
    }

    Functions approximate() const
    {
        return {
            ofOrdinary("x / y", 2,
                       [*this](Operands x, Accepted& r) {
                           if (x[1].real() != 0 && isOrdinary(m_precision, 1 / x[1].real()))
                               acceptUlps(r, x[0].real() / x[1].real(), 2.5);
                       }),
            ofOrdinary("inversesqrt(x)", 1,
                       [*this](Operands x, Accepted& r) { acceptUlps(r, 1 / std::sqrt(x[0].real()), 2); }),
            // As 1 / inversesqrt(x), whose two ulps may become four.
            ofOrdinary("sqrt(x)", 1, [*this](Operands x, Accepted& r) { acceptUlps(r, std::sqrt(x[0].real()), 6.5); }),
            // It may round twice.
            ofOrdinary("fma(x, y, z)", 3,
                       [*this](Operands x, Accepted& r) {
                           const Real product = x[0].real() * x[1].real();
                           if (const Real sum = product + x[2].real();
                               isOrdinary(m_precision, product) && isOrdinary(m_precision, sum))
                               r.within(sum, 2 * (ulpAt(product) + ulpAt(sum))
                                                 + FloatFormat::of(m_precision).smallestNormal());
                       }),
        };
    }

    Real ulpsOfExp(Real x) const { return (m_type == Type::Half ? 1 : 3) + 2 * std::abs(x); }

    Real errorOfLog(Real x, Real logarithm) const
    {
        return x < 0.5L || x > 2 ? 3 * ulpAt(logarithm) : std::scalbn(1.0L, m_type == Type::Half ? -7 : -21);
    }

    Functions transcendental() const
    {
        const auto exponential = [this](const char* expression, Real base) {
            return ofOrdinary(expression, 1, [=, *this](Operands x, Accepted& r) {
                acceptUlps(r, std::pow(base, x[0].real()), ulpsOfExp(x[0].real()));
            });
        };
        const auto logarithm = [this](const char* expression, Real base) {
            return ofOrdinary(expression, 1, [=, *this](Operands x, Accepted& r) {
                if (const Real value = std::log(x[0].real()) / std::log(base); std::isfinite(value))
                    r.within(value, errorOfLog(x[0].real(), value));
            });
        };
        const auto circular = [this](const char* expression, Real phase) {
            return ofOrdinary(expression, 1, [=, type = m_type](Operands x, Accepted& r) {
                if (std::abs(x[0].real()) <= std::numbers::pi)
                    r.within(std::sin(x[0].real() + phase), std::scalbn(1.0L, type == Type::Half ? -7 : -11));
            });
        };
        return {
            exponential("exp(x)", std::numbers::e_v<Real>),
            exponential("exp2(x)", 2),
            logarithm("log(x)", std::numbers::e_v<Real>),
            logarithm("log2(x)", 2),
            circular("sin(x)", 0),
            circular("cos(x)", std::numbers::pi_v<Real> / 2),
            ofOrdinary("atan(x)", 1,
                       [*this](Operands x, Accepted& r) {
                           acceptUlps(r, std::atan(x[0].real()), m_type == Type::Half ? 5 : 4096);
                       }),
            // As exp2(y * log2(x)).
            ofOrdinary("pow(x, y)", 2,
                       [*this](Operands x, Accepted& r) {
                           const Real logarithmOfX = std::log2(x[0].real());
                           const Real exponent = x[1].real() * logarithmOfX;
                           if (!std::isfinite(exponent) || !isOrdinary(m_type, std::exp2(exponent)))
                               return;
                           const Real slip =
                               std::abs(x[1].real()) * errorOfLog(x[0].real(), logarithmOfX) + 2 * ulpAt(exponent);
                           const Real highest = std::exp2(exponent + slip);
                           if (slip < 0.5L)
                               r.within(std::exp2(exponent),
                                        highest - std::exp2(exponent)
                                            + ulpsOfExp(std::abs(exponent) + slip) * ulpAt(highest));
                       }),
        };
    }

    Type m_type;
    Type m_precision;
};

} // namespace

void expectAccurate(Session& session, const QString& function)
{
    struct Accurate {
        QSet<QString> functions;
    };
    if (session.transcript())
        return;
    QSet<QString>& accurate = session.cached<Accurate>().functions;
    for (Function each : accurate.contains(function) ? QList<Function>() : MathRules(Type::Float).all()) {
        if (each.name != function)
            continue;
        each.inputs = everydayInputs(each, -4, 3);
        if (const FunctionOutcome outcome = outcomeOf(session, arithmeticCheck(each, Type::Float)); outcome.hasFailed())
            throw Failure(outcome);
    }
    accurate << function;
}

void addMathChecks(Suite& suite)
{
    for (const Type type : {Type::Half, Type::Float, Type::Double}) {
        suite.add<ConformanceTest>("correctness.math.fp" + QString::number(bitCountOf(type)),
                                   [type](const DeviceFacts&) {
                                       Checks checks;
                                       for (const Function& function : MathRules(type).all())
                                           checks << arithmeticCheck(function, type);
                                       return checks;
                                   });
    }
}

} // namespace clgauge::vulkan

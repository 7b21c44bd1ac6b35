#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/functions/functions.h"
#include "core/runner/conformance/functions/inputs.h"

namespace clgauge::conformance {
namespace {

using Point = std::vector<Real>;

// The first vector among the arguments, less the second if there is one.
Point pointOf(Arguments x, std::size_t lanes)
{
    Point point;
    for (std::size_t i = 0; i < lanes; ++i)
        point.push_back(x.size() > lanes ? x[i].real() - x[lanes + i].real() : x[i].real());
    return point;
}

Real lengthOf(const Point& point)
{
    return std::sqrt(std::inner_product(point.begin(), point.end(), point.begin(), 0.0L));
}

// What the limits of dot and cross are multiples of. That of doubles is in FLT_EPSILON too.
Real productTolerance(Arguments x)
{
    Real largest = 0;
    for (const Number& number : x)
        largest = std::max(largest, std::abs(number.real()));
    return largest * largest * (x[0].type == Type::Half ? 0x1p-10L : 0x1p-23L);
}

void acceptDot(Arguments x, Results r)
{
    const std::size_t lanes = x.size() / 2;
    Real sum = 0;
    for (std::size_t i = 0; i < lanes; ++i)
        sum += x[i].real() * x[lanes + i].real();
    r[0].within(sum, static_cast<Real>(2 * lanes - 1) * productTolerance(x));
}

void acceptCross(Arguments x, Results r)
{
    const std::size_t lanes = r.size();
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t j = (i + 1) % 3;
        const std::size_t k = (i + 2) % 3;
        r[i].within(x[j].real() * x[lanes + k].real() - x[k].real() * x[lanes + j].real(), 3 * productTolerance(x));
    }
    if (lanes == 4)
        r[3].eitherZero();
}

void acceptNormalized(Arguments x, Results r, double limit)
{
    Point point = pointOf(x, r.size());
    if (std::ranges::any_of(point, [](Real value) { return std::isinf(value); }))
        std::ranges::transform(point, point.begin(),
                               [](Real value) { return std::isinf(value) ? std::copysign(1.0L, value) : 0 * value; });
    const Real length = lengthOf(point);
    for (std::size_t i = 0; i < r.size(); ++i) {
        if (length == 0)
            r[i].rounded(point[i]);
        else
            r[i].withinUlps(point[i] / length, limit);
    }
}

// Moderate: no square overflows or underflows. Far: many do. Special: also zeros, infinities and NaNs.
enum class Reach { Moderate, Far, Special };

Rows pointInputs(Type type, int count, Reach reach)
{
    const int farExponent = type == Type::Half ? 7 : FloatFormat::of(type).maxExponent * 3 / 4;
    const std::array specials{0.0L, -0.0L, 0.0L, 1.5L, -3.0L, infinity, -infinity, notANumber};
    Dice dice(4);
    Rows rows;
    for (int row = 0; row < 1024; ++row) {
        const int exponent = reach != Reach::Moderate && row % 2 ? dice.between(-farExponent, farExponent) : 0;
        for (int i = 0; i < count; ++i) {
            const bool isSpecial = reach == Reach::Special && row < 256;
            rows.push_back(
                Number::rounded(type, isSpecial ? dice.oneOf(specials) : dice.scaled(exponent - 2, exponent + 4)).bits);
        }
    }
    return rows;
}

struct Geometry {
    Type type;
    int lanes;

    Function of(const QString& name, int points, int resultLanes, Reach reach,
                std::function<void(Arguments, Results)> reference) const
    {
        return {name,
                QList<Operand>(points, {type, lanes}),
                {{type, resultLanes}},
                [*this, points, reach] { return pointInputs(type, points * lanes, reach); },
                std::move(reference),
                Function::Form::Scalar};
    }

    Function length(const QString& name, int points, Reach reach, double limit) const
    {
        return of(name, points, 1, reach, [count = lanes, limit](Arguments x, Results r) {
            r[0].withinUlps(lengthOf(pointOf(x, count)), limit);
        });
    }

    Function normalize(const QString& name, Reach reach, double limit) const
    {
        return of(name, 1, lanes, reach, [limit](Arguments x, Results r) { acceptNormalized(x, r, limit); });
    }

    double limit(double forHalves, double forFloats, double forDoubles) const
    {
        return std::array{forHalves, forFloats, forDoubles}.at(static_cast<int>(type) - static_cast<int>(Type::Half));
    }
};

} // namespace

Functions geometricFunctions(Type type, const Profile& profile)
{
    Functions functions;
    // The embedded profile leaves their accuracy to the driver.
    for (int n = 1; n <= 4 && !profile.isEmbedded; ++n) {
        const Geometry geometry{type, n};
        functions << geometry.of("dot", 2, 1, Reach::Moderate, acceptDot)
                  << geometry.length("length", 1, Reach::Far, geometry.limit(0.25 + 0.5 * n, 2.75 + 0.5 * n, 5.5 + n))
                  << geometry.length("distance", 2, Reach::Far, geometry.limit(0, 2.5, 5.5) + 2 * n)
                  << geometry.normalize("normalize", Reach::Special, geometry.limit(1, 2, 4.5) + n);
        if (n >= 3)
            functions << geometry.of("cross", 2, n, Reach::Moderate, acceptCross);
        if (type == Type::Float) {
            functions << geometry.length("fast_length", 1, Reach::Moderate, 8191.5 + n)
                      << geometry.length("fast_distance", 2, Reach::Moderate, 8191.5 + 2 * n)
                      << geometry.normalize("fast_normalize", Reach::Moderate, 8192 + n);
        }
    }
    return functions;
}

} // namespace clgauge::conformance

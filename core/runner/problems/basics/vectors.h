#pragma once

#include "core/runner/problems/expectations.h"
#include "core/runner/problems/periods.h"

namespace clgauge::problems {

// For sums of terms that are at least 1 in size: far above their rounding errors, and far below one missing term.
template<typename Real>
inline constexpr double sumTolerance = std::is_same_v<Real, double> ? 1e-6 : 0.25;

// One period of alpha x + y.
template<typename Real>
struct AxpyProblem {
    static constexpr Real alpha = 3;

    AxpyProblem()
    {
        std::ranges::transform(x, y, std::back_inserter(result), [](Real xi, Real yi) { return alpha * xi + yi; });
    }

    // Without their last bits, results are exact however a device rounds.
    static std::vector<Real> withRoomToAdd(std::vector<Real> values)
    {
        const int bits = std::numeric_limits<Real>::digits - 4;
        for (Real& value : values)
            value = std::ldexp(std::trunc(std::ldexp(value, bits)), -bits);
        return values;
    }

    std::vector<Real> x = withRoomToAdd(randomReals<Real>(1));
    std::vector<Real> y = withRoomToAdd(randomReals<Real>(2));
    std::vector<Real> result;
};

// One period of two vectors. Each work-group sums so many terms to a part, and the total follows the parts.
template<typename Real>
struct DotProblem {
    std::vector<double> products() const
    {
        std::vector<double> each(patternPeriod);
        std::ranges::transform(x, y, each.begin(), std::multiplies<double>());
        return each;
    }

    // One missing term would be lost in the total's rounding error, but not in that of a part.
    void judge(std::vector<Real> parts, qint64 terms, int groupSize) const
    {
        const Real total = parts.back();
        parts.pop_back();
        expectEach(
            "partial sums", parts, [&](qint64 part) { return sums.over(part * terms, terms); }, sumTolerance<Real>);

        long double sum = 0;
        double magnitude = 0;
        for (const Real part : parts) {
            sum += part;
            magnitude += std::abs(part);
        }
        const qint64 partsAnItem = std::ssize(parts) / groupSize;
        const auto roundings = static_cast<double>(partsAnItem + 32);
        expectEach(
            "total", std::vector{total}, [&](qint64) { return sum; },
            roundings * magnitude * std::numeric_limits<Real>::epsilon());
    }

    std::vector<Real> x = randomReals<Real>(1);
    std::vector<Real> y = randomReals<Real>(2);
    PeriodicSums<double> sums{products()};
};

} // namespace clgauge::problems

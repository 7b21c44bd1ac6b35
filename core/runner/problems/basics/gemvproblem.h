#pragma once

#include "core/runner/harness/ladder.h"
#include "core/runner/problems/basics/vectors.h"

namespace clgauge::problems {

// y = A x or A' x for a matrix that repeats one period, column after column. An amount is its rows and columns.
template<typename Real>
struct GemvProblem {
    static constexpr int elementBytes = sizeof(Real);

    static harness::Ladder ladder(const harness::DeviceLimits& limits)
    {
        harness::Ladder ladder{.rungs = {{8 * harness::kibibyte / elementBytes, 16}},
                               .preferredSize = 32 * harness::kibibyte / elementBytes};
        for (;;) {
            harness::Amount next = ladder.rungs.last();
            (next.iterations < next.size ? next.iterations : next.size) *= 2;
            const qint64 bytes = next.size * next.iterations * elementBytes;
            if (bytes > 4 * harness::gibibyte || !limits.fits({bytes}))
                return ladder;
            ladder.rungs << next;
        }
    }

    static double work(harness::Amount amount)
    {
        return static_cast<double>((amount.size * amount.iterations + amount.size + amount.iterations) * elementBytes);
    }

    // Columns that are 251 apart are the same, and so are rows that are a period apart, which makes this quick.
    GemvProblem(harness::Amount amount, bool transposed)
        : x(randomReals<Real>(2, transposed ? amount.size : amount.iterations))
    {
        const qint64 rows = std::min(amount.size, patternPeriod);
        const qint64 columns = std::min(amount.iterations, patternPeriod / 16);
        std::vector<double> folded(transposed ? rows : columns);
        for (std::size_t i = 0; i < x.size(); ++i)
            folded[i % folded.size()] += x[i];
        y.resize(transposed ? columns : rows);
        for (qint64 column = 0; column < columns; ++column) {
            for (qint64 row = 0; row < rows; ++row) {
                const double element = a[(column * amount.size + row) % patternPeriod];
                y[transposed ? column : row] += element * folded[transposed ? row : column];
            }
        }
    }

    void judge(const std::vector<Real>& found) const
    {
        expectEach(
            "y", found, [this](qint64 i) { return y[i % y.size()]; }, sumTolerance<Real>);
    }

    std::vector<Real> a = randomReals<Real>(1);
    std::vector<Real> x;
    std::vector<double> y; // One period.
};

} // namespace clgauge::problems

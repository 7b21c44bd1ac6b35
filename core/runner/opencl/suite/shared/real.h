#pragma once

#include "core/runner/harness/benchmark.h"

namespace clgauge::benchmarks {

// What differs between the precisions of a BLAS routine.
template<typename Real>
struct RealTraits {
    static constexpr bool isDouble = std::is_same_v<Real, double>;

    // Sums of terms that are at least 1 in size: far above their rounding errors, and far below one missing term.
    static constexpr double sumTolerance = isDouble ? 1e-6 : 0.25;

    static QString id(const char* routine)
    {
        return QLatin1String(isDouble ? "blas.d" : "blas.s") + QLatin1String(routine);
    }

    static QString options(const Shape& shape)
    {
        return QLatin1String(isDouble ? "-DSCALAR=double -DBITS=64 " : "-DSCALAR=float -DBITS=32 ") + shape.options();
    }

    static Support support(const DeviceFacts& facts)
    {
        return isDouble ? Support::ofDoubles(facts) : Support::ofKernels(facts);
    }
};

} // namespace clgauge::benchmarks

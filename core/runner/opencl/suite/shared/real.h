#pragma once

#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// What differs between the precisions of a BLAS routine.
template<typename Real>
struct RealTraits {
    static constexpr bool isDouble = std::is_same_v<Real, double>;

    static BuildOptions options(const Shape& shape)
    {
        return {{define::scalar, isDouble ? "double" : "float"}, {define::bits, isDouble ? 64 : 32}, shape};
    }
};

} // namespace clgauge::opencl

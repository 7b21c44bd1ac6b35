#pragma once

#include "core/runner/opencl/suite/suite.h"

// What the tests of NVIDIA's matrix units share.
namespace clgauge::opencl {

namespace define {
inline constexpr Define wideDoubles{"WIDE_DOUBLES"}, sm90a{"SM_90A"};
} // namespace define

// The instructions that compute capability 9.0 added. Only that one has wgmma.
inline bool hasWideDoubles(const DeviceFacts& facts)
{
    return facts.nvidiaComputeCapability >= 90;
}

inline bool takesSm90a(const DeviceFacts& facts)
{
    return facts.nvidiaComputeCapability == 90;
}

// For a shape, which may use all that compute capability 9.0 has if it defines SM_90A.
Program buildForMatrixUnits(Session& session, const QString& file, const Shape& shape, BuildOptions options);

} // namespace clgauge::opencl

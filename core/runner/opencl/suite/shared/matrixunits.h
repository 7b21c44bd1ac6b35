#pragma once

#include "core/runner/harness/benchmark.h"

// What the tests of NVIDIA's matrix units share.
namespace clgauge::benchmarks {

Support supportOfMatrixUnits(const DeviceFacts& facts);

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
Program buildForMatrixUnits(Session& session, const QString& file, const Shape& shape, const QString& options);

} // namespace clgauge::benchmarks

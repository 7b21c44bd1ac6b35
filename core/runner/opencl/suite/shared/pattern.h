#pragma once

#include "core/runner/opencl/suite/shared/checks.h"

namespace clgauge::opencl {

// The period and the range must both be multiples of 32 bytes.
void spreadBytes(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes);
// The offset of 32 bytes that differ, if any do.
std::optional<qint64> findDifference(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes);

} // namespace clgauge::opencl

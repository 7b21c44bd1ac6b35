#pragma once

#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {

// The period and the range must both be multiples of 32 bytes.
void spreadBytes(Session& session, const Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes);
// The offset of 32 bytes that differ, if any do.
std::optional<qint64> findDifference(Session& session, const Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes);

// For the shaders that take floats or doubles.
template<typename Real>
Constants inPrecision(const Shape& shape)
{
    return Constants(shape).with(define::bits, 8 * sizeof(Real));
}

} // namespace clgauge::vulkan

#pragma once

#include "core/runner/opencl/suite/shared/pattern.h"

namespace clgauge::opencl {

// An image whose words, row after row, repeat this period. It is made by way of the first scratch buffer.
inline cl::Memory periodicImage(Session& session, const cl::ImageFormat& format, qint64 pixelBytes, std::size_t width,
                                std::size_t height, const std::vector<cl_uint>& period)
{
    const qint64 bytes = pixelBytes * static_cast<qint64>(width * height);
    const cl::Buffer pixels = session.scratch({bytes}).first();
    fillPeriodic(session, pixels, bytes / 4, period);
    return session.image(format, width, height, pixels);
}

} // namespace clgauge::opencl

#pragma once

#include "core/runner/conformance/images/pixelformat.h"
#include "core/runner/opencl/runtime/cl.h"

namespace clgauge::opencl {

struct ImageFormat {
    cl_image_format codes;
    QString order; // "RGBA"
    QString type; // "UNORM_INT8"
    conformance::PixelFormat pixel;

    // Those of the core specification that the driver lists for such images.
    static QList<ImageFormat> offered(const cl::Context& context, cl_mem_object_type imageType, bool isWritten);
};

} // namespace clgauge::opencl

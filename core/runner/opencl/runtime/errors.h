#pragma once

#include "core/runner/opencl/runtime/cl.h"

#include <QString>

namespace clgauge::opencl {

// "CL_OUT_OF_RESOURCES (-5)"
QString errorName(cl_int code);

// "clFinish failed with CL_OUT_OF_RESOURCES (-5)"
QString describe(const cl::Error& error);

} // namespace clgauge::opencl

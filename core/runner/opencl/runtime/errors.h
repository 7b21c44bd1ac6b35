#pragma once

#include "core/runner/harness/failure.h"
#include "core/runner/opencl/runtime/cl.h"

#include <QString>

namespace clgauge::opencl {

using harness::Failure;

// "CL_OUT_OF_RESOURCES (-5)"
QString errorName(cl_int code);

// "clFinish failed with CL_OUT_OF_RESOURCES (-5)"
SavedText describe(const cl::Error& error);

// What a failed call means for a test.
Failure failureOfCall(const cl::Error& error);

} // namespace clgauge::opencl

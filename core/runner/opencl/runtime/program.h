#pragma once

#include "core/model/reading.h"
#include "core/runner/opencl/runtime/cl.h"

namespace clgauge::opencl {

struct Program {
    cl::Program handle;
    Attempt attempt; // Its file's name, source and options.
};

// A file of kernels/, with the files that it includes pasted in, so that a bug report's source stands alone.
QString kernelSource(const QString& file);

// Throws a Failure with the compiler's log.
Program buildProgram(const cl::Context& context, const cl::Device& device, const Attempt& attempt);

} // namespace clgauge::opencl

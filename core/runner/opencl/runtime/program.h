#pragma once

#include "core/model/reading.h"
#include "core/runner/opencl/runtime/cl.h"

namespace clgauge::opencl {

struct TextEdit {
    QString from;
    QString to;
};

struct Program {
    cl::Program handle;
    Attempt attempt; // Its file's name, source and options.
    QList<TextEdit> edits; // Made to its binary, which was then built again.
    bool isFresh = false; // Built while the clock runs, from a source that no cache has seen.
};

// A file of kernels/, with the files that it includes pasted in, so that a bug report's source stands alone.
QString kernelSource(const QString& file);

// Throws a Failure with the compiler's log.
Program buildProgram(const cl::Context& context, const cl::Device& device, const Attempt& attempt);
cl::Program buildBinary(const cl::Context& context, const cl::Device& device, const QByteArray& binary,
                        const QString& options = {});

QByteArray binaryOf(const cl::Program& program);
// Empty if it cannot be had, which must not hide a failed build.
QString buildLogOf(const cl::Program& program, const cl::Device& device);

} // namespace clgauge::opencl

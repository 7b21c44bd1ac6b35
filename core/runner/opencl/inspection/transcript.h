#pragma once

#include "core/runner/opencl/runtime/kernel.h"
#include "core/runner/problems/transcript.h"

namespace clgauge::opencl {

class Transcript final : public problems::Transcript
{
public:
    struct TimedKernel {
        Program program;
        QString name;
    };

    explicit Transcript(cl::Context context);

    // These give stand-ins, which take no memory to speak of.
    cl::Buffer buffer(qint64 bytes);
    cl::Buffer image(const cl::ImageFormat& format, qint64 width, qint64 height, const cl::Buffer& pixels);
    QString variableOf(const cl::Memory& memory) const;

    void launch(const Program& program, const QString& kernel, const Range& range,
                const QList<KernelArgument>& arguments, const cl::CommandQueue* waitedFor = nullptr);

    const QList<TimedKernel>& timedKernels() const { return m_timed; }

private:
    cl::Buffer standIn(const QString& variable);
    QString variableOf(const Program& program);

    cl::Context m_context;
    std::vector<std::pair<cl::Buffer, QString>> m_standIns;
    QList<TimedKernel> m_timed;
};

} // namespace clgauge::opencl

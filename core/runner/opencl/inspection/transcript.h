#pragma once

#include "core/reproducer/cprogram.h"
#include "core/runner/opencl/runtime/kernel.h"
#include "core/runner/problems/witness.h"

namespace clgauge::opencl {

// Takes the driver's place while a job is rehearsed, and writes down what is asked as a C program.
class Transcript final : public problems::Witness
{
public:
    using Phase = reproducer::CProgram::Phase;

    struct TimedKernel {
        Program program;
        QString name;
    };

    explicit Transcript(cl::Context context);

    void enter(Phase phase) { m_phase = phase; }

    // These give stand-ins, which take no memory to speak of.
    cl::Buffer buffer(qint64 bytes);
    cl::Buffer image(const cl::ImageFormat& format, qint64 width, qint64 height, const cl::Buffer& pixels);

    void fill(const cl::Buffer& buffer, qint64 bytes, QByteArrayView period);
    // Marks `target`, so that a demand on it can be traced back to the buffer.
    void read(const cl::Buffer& buffer, qint64 offset, void* target, qint64 bytes);
    void launch(const Program& program, const QString& kernel, const Range& range,
                const QList<KernelArgument>& arguments, const cl::CommandQueue* waitedFor = nullptr);
    void note(const problems::Demand& demand) override;

    reproducer::CProgram& program() { return m_code; }
    const QList<TimedKernel>& timedKernels() const { return m_timed; }
    bool hasCheck() const { return m_hasCheck; }
    bool timesDispatch() const { return m_timesDispatch; }

private:
    struct Fetch {
        QString buffer;
        qint64 offset = 0;
        const void* target = nullptr;
        char mark = 0;
    };

    cl::Buffer standIn(const QString& variable);
    QString variableOf(const cl::Memory& memory) const;
    QString variableOf(const Program& program);
    const Fetch* fetchOf(const reproducer::Numbers& numbers) const;

    cl::Context m_context;
    reproducer::CProgram m_code;
    Phase m_phase = Phase::Prepare;
    std::vector<std::pair<cl::Buffer, QString>> m_standIns;
    QList<Fetch> m_fetches;
    QList<TimedKernel> m_timed;
    bool m_hasCheck = false;
    bool m_timesDispatch = false;
};

} // namespace clgauge::opencl

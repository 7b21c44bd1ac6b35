#pragma once

#include "core/reproducer/numbers.h"
#include "core/runner/opencl/runtime/program.h"

#include <QVariant>

#include <memory>

namespace clgauge::opencl {

class Session;

// One to three dimensions. Without a local size, the driver chooses.
struct Range {
    QList<qint64> global;
    QList<qint64> local;
};

// A buffer, an image or a number.
struct KernelArgument {
    QString text;
    cl::Memory memory;
    reproducer::NumberType type;
};

// A kernel with its range and arguments, whose buffers it keeps alive. Copies share all of that.
class Kernel
{
public:
    // Throws CL_INVALID_WORK_GROUP_SIZE if the local size is beyond this kernel's own limit.
    Kernel(Session& session, const Program& program, const char* name, const Range& range);

    void setArgument(int index, const cl::Memory& memory) const;
    template<typename Number>
    requires std::is_arithmetic_v<Number>
    void setArgument(int index, Number number) const
    {
        setBytes(index, &number, sizeof number,
                 {.text = QVariant::fromValue(+number).toString(), .type = reproducer::NumberType::of<Number>()});
    }

    // The first launch, at which many drivers compile, is announced and waited for. The sampler never times it.
    void enqueue() const;
    cl::Event runAndWait(const cl::CommandQueue& queue) const;

private:
    void setBytes(int index, const void* bytes, std::size_t size, const KernelArgument& argument) const;
    cl::Event enqueueOn(const cl::CommandQueue& queue) const;

    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace clgauge::opencl

#include "core/runner/opencl/runtime/kernel.h"

#include "core/runner/opencl/runtime/session.h"

#include <numeric>

namespace clgauge::opencl {
namespace {

cl::NDRange toNdRange(const QList<qint64>& sizes)
{
    switch (sizes.size()) {
    case 1:
        return cl::NDRange(sizes[0]);
    case 2:
        return cl::NDRange(sizes[0], sizes[1]);
    case 3:
        return cl::NDRange(sizes[0], sizes[1], sizes[2]);
    default:
        return cl::NullRange;
    }
}

} // namespace

struct Kernel::State {
    Session& session;
    cl::Kernel handle;
    cl::NDRange global;
    cl::NDRange local;
    Attempt attempt;
    QMap<int, QString> arguments;
    QMap<int, cl::Memory> memories;
    bool hasRun = false;
};

Kernel::Kernel(Session& session, const Program& program, const char* name, const Range& range)
    : m_state(std::make_shared<State>(State{session, cl::Kernel(program.handle, name), toNdRange(range.global),
                                            toNdRange(range.local), program.attempt}))
{
    m_state->attempt.kernel = QLatin1String(name);
    m_state->attempt.globalSize = range.global;
    m_state->attempt.localSize = range.local;
    const auto limit = m_state->handle.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(session.device());
    if (std::reduce(range.local.begin(), range.local.end(), qint64{1}, std::multiplies()) > static_cast<qint64>(limit))
        throw cl::Error(CL_INVALID_WORK_GROUP_SIZE, patternOf(Phrase::GroupSizeTest));
}

void Kernel::setArgument(int index, const cl::Memory& memory) const
{
    setBytes(index, &memory(), sizeof(cl_mem), QStringLiteral("%1 bytes").arg(memory.getInfo<CL_MEM_SIZE>()));
    m_state->memories.insert(index, memory);
}

void Kernel::setArgument(int index, const cl::LocalSpaceArg& space) const
{
    setBytes(index, nullptr, space.size_, QStringLiteral("%1 local bytes").arg(space.size_));
}

void Kernel::setBytes(int index, const void* bytes, std::size_t size, const QString& description) const
{
    m_state->handle.setArg(index, size, bytes);
    m_state->arguments.insert(index, description);
}

cl::Event Kernel::enqueue(const cl::CommandQueue& queue) const
{
    State& state = *m_state;
    const bool isFirst = !std::exchange(state.hasRun, true);
    if (isFirst) {
        state.attempt.arguments = state.arguments.values().join(u", ");
        state.session.announcer().announce(state.attempt);
    }
    cl::Event event;
    try {
        queue.enqueueNDRangeKernel(state.handle, cl::NullRange, state.global, state.local, nullptr, &event);
    } catch (const cl::Error& error) {
        if (!isFirst || error.err() != CL_OUT_OF_RESOURCES)
            throw;
        // The group may need more registers or local memory than there are. A lost device would fail the wait too.
        queue.finish();
        Failure failure = failureOfCall(error);
        failure.refusal = {harness::Refusal::Of::Shape, describe(error)};
        throw Failure(failure);
    }
    state.session.watch(event);
    if (isFirst && !state.session.announcer().isTiming())
        queue.finish();
    return event;
}

void Kernel::enqueue() const
{
    enqueue(m_state->session.queue());
}

} // namespace clgauge::opencl

#include "core/runner/opencl/runtime/kernel.h"

#include "core/runner/opencl/inspection/transcript.h"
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
    Program program;
    QString name;
    Range range;
    cl::NDRange global = toNdRange(range.global);
    cl::NDRange local = toNdRange(range.local);
    cl::Kernel handle; // Null in a rehearsal.
    QMap<int, KernelArgument> arguments;
    bool hasRun = false;

    Attempt attempt() const
    {
        QStringList texts;
        for (const KernelArgument& argument : arguments)
            texts << argument.text;
        Attempt attempt = program.attempt;
        attempt.kernel = name;
        attempt.globalSize = range.global;
        attempt.localSize = range.local;
        attempt.arguments = texts.join(u", ");
        return attempt;
    }
};

Kernel::Kernel(Session& session, const Program& program, const char* name, const Range& range)
    : m_state(std::make_shared<State>(State{session, program, QLatin1String(name), range}))
{
    if (session.transcript())
        return;
    m_state->handle = cl::Kernel(program.handle, name);
    const auto limit = m_state->handle.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(session.device());
    if (std::reduce(range.local.begin(), range.local.end(), qint64{1}, std::multiplies()) > static_cast<qint64>(limit))
        throw cl::Error(CL_INVALID_WORK_GROUP_SIZE, patternOf(Phrase::GroupSizeTest));
}

void Kernel::setArgument(int index, const cl::Memory& memory) const
{
    setBytes(index, &memory(), sizeof(cl_mem), {QStringLiteral("%1 bytes").arg(memory.getInfo<CL_MEM_SIZE>()), memory});
}

void Kernel::setBytes(int index, const void* bytes, std::size_t size, const KernelArgument& argument) const
{
    if (m_state->handle())
        m_state->handle.setArg(index, size, bytes);
    m_state->arguments.insert(index, argument);
}

void Kernel::enqueue() const
{
    const State& state = *m_state;
    if (Transcript* transcript = state.session.transcript())
        transcript->launch(state.program, state.name, state.range, state.arguments.values());
    else
        enqueueOn(state.session.queue());
}

cl::Event Kernel::runAndWait(const cl::CommandQueue& queue) const
{
    const State& state = *m_state;
    if (Transcript* transcript = state.session.transcript()) {
        transcript->launch(state.program, state.name, state.range, state.arguments.values(), &queue);
        return {};
    }
    cl::Event event = enqueueOn(queue);
    queue.finish();
    return event;
}

cl::Event Kernel::enqueueOn(const cl::CommandQueue& queue) const
{
    State& state = *m_state;
    const bool isFirst = !std::exchange(state.hasRun, true) && !state.session.announcer().isTiming();
    if (isFirst)
        state.session.announcer().announce(state.attempt());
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
    if (isFirst)
        queue.finish();
    return event;
}

} // namespace clgauge::opencl

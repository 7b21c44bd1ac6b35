#include "tests/faults/layer.h"

#include <chrono>

namespace clgauge::test::layer {
namespace {

cl_int reportBadTime(cl_event event, cl_profiling_info query, size_t size, void* value, size_t* sizeNeeded)
{
    cl_ulong time = 0;
    const cl_int code = next().clGetEventProfilingInfo(event, query, sizeof time, &time, sizeNeeded);
    if (code != CL_SUCCESS || !value || size < sizeof time || !strikes("clGetEventProfilingInfo"))
        return next().clGetEventProfilingInfo(event, query, size, value, sizeNeeded);
    static const cl_ulong origin = time;
    const auto elapsed = static_cast<cl_long>(time - origin);
    auto& reported = *static_cast<cl_ulong*>(value);
    if (fault() == Fault::NegativeTimes)
        reported = origin - elapsed;
    else if (fault() == Fault::ConstantTimes)
        reported = query - CL_PROFILING_COMMAND_QUEUED;
    else if (fault() == Fault::ScaledTimes)
        reported = origin + static_cast<cl_long>(static_cast<double>(elapsed) * amount(1000));
    return CL_SUCCESS;
}

// The slowdown holds back each wait by a share of the time since the first command that it waits for. That is exact on
// the host's clock, and needs nothing of the device.
using Clock = std::chrono::steady_clock;
std::optional<Clock::time_point> busySince;
bool isSlowing = false;

void workBegins(const QString& subject)
{
    if (busySince || !isAimedAt(subject))
        return;
    // Only once, since writing the log takes time too.
    isSlowing = isSlowing || strikes(subject);
    if (isSlowing)
        busySince = Clock::now();
}

void workEnded()
{
    if (const auto start = std::exchange(busySince, std::nullopt))
        stretchWaitFrom(*start);
}

template<auto call>
void stretchWait(cl_icd_dispatch& calls)
{
    calls.*call = [](auto... arguments) {
        const cl_int code = (next().*call)(arguments...);
        workEnded();
        return code;
    };
}

auto stretchTransfer(const char* name, auto call, cl_command_queue queue, cl_mem buffer, cl_bool blocking, auto... rest)
{
    workBegins(name);
    const auto result = call(queue, buffer, blocking, rest...);
    if (blocking)
        workEnded();
    return result;
}

void hookSlowdown(cl_icd_dispatch& calls)
{
    busySince.reset();
    isSlowing = false;
    calls.clEnqueueNDRangeKernel = [](auto queue, auto kernel, auto... rest) {
        workBegins(nameOf(kernel));
        if (nameOf(kernel) == u"stability")
            noteLoad();
        return next().clEnqueueNDRangeKernel(queue, kernel, rest...);
    };
    calls.clEnqueueWriteBuffer = [](auto... all) {
        return stretchTransfer("clEnqueueWriteBuffer", next().clEnqueueWriteBuffer, all...);
    };
    calls.clEnqueueReadBuffer = [](auto... all) {
        return stretchTransfer("clEnqueueReadBuffer", next().clEnqueueReadBuffer, all...);
    };
    calls.clEnqueueMapBuffer = [](auto... all) {
        return stretchTransfer("clEnqueueMapBuffer", next().clEnqueueMapBuffer, all...);
    };
    stretchWait<&cl_icd_dispatch::clFinish>(calls);
    stretchWait<&cl_icd_dispatch::clWaitForEvents>(calls);
}

} // namespace

void hookTimes(cl_icd_dispatch& calls)
{
    if (slowsDown())
        hookSlowdown(calls);
    if (QList{Fault::NegativeTimes, Fault::ConstantTimes, Fault::UnwrittenTimes, Fault::ScaledTimes}.contains(fault()))
        calls.clGetEventProfilingInfo = reportBadTime;
}

} // namespace clgauge::test::layer

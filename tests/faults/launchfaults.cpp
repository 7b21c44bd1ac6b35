#include "tests/faults/layer.h"

#include <QHash>

#include <cmath>
#include <cstdio>
#include <numeric>
#include <span>
#include <unistd.h>

namespace clgauge::test::layer {
namespace {

void printEverywhere(const QByteArray& text)
{
    for (FILE* stream : {stdout, stderr}) {
        std::fwrite(text.constData(), 1, text.size(), stream);
        std::fflush(stream);
    }
}

void makeNoise(const QString& kernel)
{
    static int floods = 0;
    if (floods < 16 && strikes(Fault::Flood, kernel)) {
        ++floods;
        printEverywhere(QByteArray(1 << 20, '#'));
    }
    if (strikes(Fault::Scribble, kernel)) {
        printEverywhere("\n{\"measured\":{\"id\":\"fp32.x1\",\"reading\":{\"status\":\"ok\",\"samples\":[1e9]}}}\n"
                        "\x1b[2J\x1b]0;title\a<b>\xff\xfe\r{\"progress\":");
    }
}

// Along the dimension that has the most work-groups. False if nothing is left.
bool halve(std::span<size_t> global, const size_t* local)
{
    const auto groupSize = [&](size_t dimension) { return local ? local[dimension] : 1; };
    size_t widest = 0;
    for (size_t dimension = 1; dimension < global.size(); ++dimension) {
        if (global[dimension] / groupSize(dimension) > global[widest] / groupSize(widest))
            widest = dimension;
    }
    global[widest] = global[widest] / groupSize(widest) / 2 * groupSize(widest);
    return global[widest] > 0;
}

cl_int launchBadly(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                   const size_t* global, const size_t* local, cl_uint waitCount, const cl_event* waitList,
                   cl_event* event)
{
    const QString name = nameOf(kernel);
    strikes(Fault::Observe, name);
    makeNoise(name);
    maybeGiveUp(name);
    const size_t groupSize = local ? std::reduce(local, local + dimensions, size_t{1}, std::multiplies()) : 0;
    if (static_cast<double>(groupSize) > amount(32) && strikes(Fault::RefuseWorkGroup, name))
        return CL_INVALID_WORK_GROUP_SIZE;
    if (static_cast<double>(groupSize) > amount(32) && strikes(Fault::RefuseResources, name))
        return CL_OUT_OF_RESOURCES;
    std::vector<size_t> range(global, global + dimensions);
    if (strikes(Fault::SkipLaunch, name) || (strikes(Fault::HalfRange, name) && !halve(range, local)))
        return pretend(queue, waitCount, waitList, event);
    return next().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, range.data(), local, waitCount, waitList,
                                         event);
}

QHash<cl_event, cl_event> extraWorkBefore;

cl_int launchWithExtraWork(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                           const size_t* global, const size_t* local, cl_uint waitCount, const cl_event* waitList,
                           cl_event* event)
{
    cl_event extra = nullptr;
    if (local && strikes(Fault::ExtraWork, nameOf(kernel))) {
        std::vector<size_t> range(global, global + dimensions);
        range[0] = local[0]
                   * static_cast<size_t>(
                       std::ceil(amount(0.3) * static_cast<double>(range[0]) / static_cast<double>(local[0])));
        next().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, range.data(), local, waitCount, waitList,
                                      &extra);
    }
    const cl_int code =
        next().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waitCount, waitList, event);
    if (event)
        extraWorkBefore.insert(*event, extra);
    return code;
}

cl_int timeWithExtraWork(cl_event event, cl_profiling_info query, size_t size, void* value, size_t* sizeNeeded)
{
    cl_event extra = query == CL_PROFILING_COMMAND_START ? extraWorkBefore.value(event) : nullptr;
    return next().clGetEventProfilingInfo(extra ? extra : event, query, size, value, sizeNeeded);
}

} // namespace

// This hook comes first. Those that follow replace it, since only one fault is chosen.
void hookLaunches(cl_icd_dispatch& calls)
{
    calls.clEnqueueNDRangeKernel = fault() == Fault::ExtraWork ? launchWithExtraWork : launchBadly;
    if (fault() == Fault::ExtraWork)
        calls.clGetEventProfilingInfo = timeWithExtraWork;
}

} // namespace clgauge::test::layer

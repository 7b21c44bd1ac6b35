#include "tests/faults/layer.h"

#include <cstring>

namespace clgauge::test::layer {
namespace {

cl_icd_dispatch nextCalls;
cl_icd_dispatch faultyCalls;

void hookCalls()
{
    faultyCalls = nextCalls;
    hookFalseUnmaps(faultyCalls);
    if (qEnvironmentVariableIsEmpty(variable::fault))
        return;
    for (const auto hook : {hookBuilds, hookCode, hookLaunches, hookTransfers, hookRefusals, hookMemory, hookTimes})
        hook(faultyCalls);
}

template<auto call>
void intercept(cl_icd_dispatch& calls)
{
    calls.*call = [](auto... arguments) {
        if (takeNewSetting())
            hookCalls();
        return (faultyCalls.*call)(arguments...);
    };
}

template<auto... call>
void interceptEach(cl_icd_dispatch& calls)
{
    (intercept<call>(calls), ...);
}

// Every call that some fault replaces.
void interceptAll(cl_icd_dispatch& calls)
{
    using Calls = cl_icd_dispatch;
    interceptEach<&Calls::clCreateCommandQueue, &Calls::clCreateBuffer, &Calls::clCreateProgramWithSource,
                  &Calls::clBuildProgram, &Calls::clGetProgramInfo, &Calls::clGetKernelWorkGroupInfo,
                  &Calls::clCreateKernel, &Calls::clSetKernelArg, &Calls::clEnqueueNDRangeKernel,
                  &Calls::clEnqueueReadBuffer, &Calls::clEnqueueWriteBuffer, &Calls::clEnqueueCopyBuffer,
                  &Calls::clEnqueueFillBuffer, &Calls::clEnqueueMapBuffer, &Calls::clEnqueueUnmapMemObject,
                  &Calls::clFlush, &Calls::clFinish, &Calls::clWaitForEvents, &Calls::clGetEventProfilingInfo>(calls);
}

} // namespace

const cl_icd_dispatch& next()
{
    return nextCalls;
}

QString nameOf(cl_kernel kernel)
{
    std::array<char, 256> name{};
    next().clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size() - 1, name.data(), nullptr);
    return QString::fromUtf8(name.data());
}

cl_int pretend(cl_command_queue queue, cl_uint waitCount, const cl_event* waitList, cl_event* event)
{
    return event ? next().clEnqueueMarkerWithWaitList(queue, waitCount, waitList, event) : CL_SUCCESS;
}

} // namespace clgauge::test::layer

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): Khronos's header names them in its own style.
extern "C" {

cl_int clGetLayerInfo(cl_layer_info query, size_t size, void* value, size_t* sizeNeeded)
{
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (query != CL_LAYER_API_VERSION || (value && size < sizeof version))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, &version, sizeof version);
    if (sizeNeeded)
        *sizeNeeded = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries, const cl_icd_dispatch** own)
{
    using namespace clgauge::test::layer;
    static cl_icd_dispatch calls;
    *ownEntries = std::min<cl_uint>(entries, sizeof calls / sizeof(void*));
    std::memcpy(&nextCalls, target, *ownEntries * sizeof(void*));
    calls = nextCalls;
    interceptAll(calls);
    takeNewSetting();
    hookCalls();
    *own = &calls;
    return CL_SUCCESS;
}

// Khronos's loader has wanted these two as well since 2025.
cl_int clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries,
                                 const cl_icd_dispatch** own, const cl_properties*)
{
    return clInitLayer(entries, target, ownEntries, own);
}

cl_int clDeinitLayer()
{
    return CL_SUCCESS;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

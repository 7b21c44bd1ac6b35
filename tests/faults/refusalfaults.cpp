#include "tests/faults/layer.h"

#include <QMap>
#include <QSet>

namespace clgauge::test::layer {
namespace {

template<typename Handle>
Handle refuse(cl_int code, cl_int* out)
{
    if (out)
        *out = code;
    return nullptr;
}

bool isOversized(size_t size)
{
    return static_cast<double>(size) > amount(16 << 20);
}

void hookAllocation(cl_icd_dispatch& calls)
{
    calls.clCreateBuffer = [](auto context, auto flags, auto size, auto host, auto code) {
        if (isOversized(size) && strikes("clCreateBuffer"))
            return refuse<cl_mem>(CL_MEM_OBJECT_ALLOCATION_FAILURE, code);
        return next().clCreateBuffer(context, flags, size, host, code);
    };
}

QSet<cl_mem> oversizedBuffers;
QMap<cl_kernel, QSet<cl_uint>> oversizedArguments;

bool failsOnUse(cl_mem buffer)
{
    return oversizedBuffers.contains(buffer) && strikes("a command on a buffer");
}

template<auto call>
void failWithOversizedBuffer(cl_icd_dispatch& calls)
{
    calls.*call = [](auto queue, auto buffer, auto... rest) {
        return failsOnUse(buffer) ? CL_MEM_OBJECT_ALLOCATION_FAILURE : (next().*call)(queue, buffer, rest...);
    };
}

void hookLateAllocation(cl_icd_dispatch& calls)
{
    // Handles are reused, so each new one starts afresh.
    calls.clCreateBuffer = [](auto context, auto flags, auto size, auto... rest) {
        cl_mem buffer = next().clCreateBuffer(context, flags, size, rest...);
        oversizedBuffers.remove(buffer);
        if (isOversized(size))
            oversizedBuffers.insert(buffer);
        return buffer;
    };
    calls.clCreateKernel = [](auto... arguments) {
        cl_kernel kernel = next().clCreateKernel(arguments...);
        oversizedArguments.remove(kernel);
        return kernel;
    };
    calls.clSetKernelArg = [](cl_kernel kernel, cl_uint index, size_t size, const void* value) {
        oversizedArguments[kernel].remove(index);
        if (value && size == sizeof(void*) && oversizedBuffers.contains(*static_cast<const cl_mem*>(value)))
            oversizedArguments[kernel].insert(index);
        return next().clSetKernelArg(kernel, index, size, value);
    };
    calls.clEnqueueNDRangeKernel = [](auto queue, auto kernel, auto... rest) {
        if (!oversizedArguments.value(kernel).isEmpty() && strikes(nameOf(kernel)))
            return CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return next().clEnqueueNDRangeKernel(queue, kernel, rest...);
    };
    calls.clEnqueueMapBuffer = [](auto queue, auto buffer, auto... rest) {
        if (failsOnUse(buffer))
            return refuse<void*>(CL_MEM_OBJECT_ALLOCATION_FAILURE, std::get<cl_int*>(std::tuple(rest...)));
        return next().clEnqueueMapBuffer(queue, buffer, rest...);
    };
    failWithOversizedBuffer<&cl_icd_dispatch::clEnqueueWriteBuffer>(calls);
    failWithOversizedBuffer<&cl_icd_dispatch::clEnqueueReadBuffer>(calls);
    failWithOversizedBuffer<&cl_icd_dispatch::clEnqueueCopyBuffer>(calls);
    failWithOversizedBuffer<&cl_icd_dispatch::clEnqueueFillBuffer>(calls);
}

void hookProfiling(cl_icd_dispatch& calls)
{
    calls.clCreateCommandQueue = [](auto context, auto device, auto properties, auto code) {
        if ((properties & CL_QUEUE_PROFILING_ENABLE) && strikes("clCreateCommandQueue"))
            return refuse<cl_command_queue>(CL_INVALID_QUEUE_PROPERTIES, code);
        return next().clCreateCommandQueue(context, device, properties, code);
    };
}

bool deviceIsLost = false;

template<auto... call>
void failOnceLost(cl_icd_dispatch& calls)
{
    ((calls
          .*call = [](auto... arguments) { return deviceIsLost ? CL_OUT_OF_RESOURCES : (next().*call)(arguments...); }),
     ...);
}

void hookLostDevice(cl_icd_dispatch& calls)
{
    deviceIsLost = false;
    // As on real hardware, the fatal launch itself is accepted.
    calls.clEnqueueNDRangeKernel = [](auto queue, auto kernel, auto... rest) {
        if (deviceIsLost)
            return CL_OUT_OF_RESOURCES;
        const cl_int code = next().clEnqueueNDRangeKernel(queue, kernel, rest...);
        deviceIsLost = strikes(Fault::LoseDevice, nameOf(kernel));
        if (deviceIsLost)
            next().clFinish(queue);
        return code;
    };
    using Calls = cl_icd_dispatch;
    failOnceLost<&Calls::clFinish, &Calls::clFlush, &Calls::clWaitForEvents, &Calls::clEnqueueReadBuffer,
                 &Calls::clEnqueueWriteBuffer, &Calls::clEnqueueCopyBuffer, &Calls::clEnqueueFillBuffer>(calls);
}

} // namespace

void hookRefusals(cl_icd_dispatch& calls)
{
    if (fault() == Fault::RefuseAllocation)
        hookAllocation(calls);
    else if (fault() == Fault::RefuseAllocationLate)
        hookLateAllocation(calls);
    else if (fault() == Fault::RefuseProfiling)
        hookProfiling(calls);
    else if (fault() == Fault::LoseDevice)
        hookLostDevice(calls);
}

} // namespace clgauge::test::layer

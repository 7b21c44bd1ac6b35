#include "tests/faults/layer.h"
#include "tests/faults/wornmemory.h"

#include <QMap>
#include <QtEndian>

namespace clgauge::test::layer {
namespace {

QMap<std::pair<cl_kernel, cl_uint>, QByteArray> kernelArguments;

cl_int noteKernelArgument(cl_kernel kernel, cl_uint index, size_t size, const void* value)
{
    kernelArguments.insert({kernel, index},
                           QByteArray(static_cast<const char*>(value), value ? static_cast<qsizetype>(size) : 0));
    return next().clSetKernelArg(kernel, index, size, value);
}

template<typename Value>
Value argumentOf(cl_kernel kernel, cl_uint index)
{
    return qFromUnaligned<Value>(kernelArguments[{kernel, index}].constData());
}

cl_int launchOnWornMemory(cl_command_queue queue, cl_kernel kernel, auto... rest)
{
    const auto spoil = [&](cl_uint argument, const std::vector<quint32>& words) {
        if (!words.empty()) {
            next().clEnqueueWriteBuffer(queue, argumentOf<cl_mem>(kernel, argument), CL_TRUE, 4 * spoiledWord,
                                        4 * words.size(), words.data(), 0, nullptr, nullptr);
        }
    };
    const QString name = nameOf(kernel);
    if (name == u"stability")
        spoil(0, wordsSpoiledBefore(argumentOf<quint32>(kernel, 2), argumentOf<quint32>(kernel, 3)));
    const cl_int code = next().clEnqueueNDRangeKernel(queue, kernel, rest...);
    spoil(2, wordsSpoiledAfter(name));
    return code;
}

} // namespace

void hookMemory(cl_icd_dispatch& calls)
{
    if (fault() < Fault::StuckBit)
        return;
    calls.clSetKernelArg = noteKernelArgument;
    calls.clEnqueueNDRangeKernel = [](auto... arguments) { return launchOnWornMemory(arguments...); };
}

} // namespace clgauge::test::layer

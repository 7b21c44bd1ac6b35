#include "tests/faults/layer.h"

namespace clgauge::test::layer {
namespace {

// How many of these bytes get copied.
size_t bytesToCopy(const char* call, size_t size)
{
    if (static_cast<double>(size) < amount(1 << 20))
        return size;
    strikes(Fault::Observe, call);
    if (strikes(Fault::SkipTransfer, call))
        return 0;
    return strikes(Fault::HalfTransfer, call) ? size / 2 : size;
}

void hookShortTransfers(cl_icd_dispatch& calls)
{
    calls.clEnqueueWriteBuffer = [](auto queue, auto buffer, auto blocking, auto offset, size_t size, auto host,
                                    auto... events) {
        size = bytesToCopy("clEnqueueWriteBuffer", size);
        return size ? next().clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, host, events...)
                    : pretend(queue, events...);
    };
    calls.clEnqueueReadBuffer = [](auto queue, auto buffer, auto blocking, auto offset, size_t size, auto host,
                                   auto... events) {
        size = bytesToCopy("clEnqueueReadBuffer", size);
        return size ? next().clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host, events...)
                    : pretend(queue, events...);
    };
    calls.clEnqueueCopyBuffer = [](auto queue, auto from, auto to, auto fromOffset, auto toOffset, size_t size,
                                   auto... events) {
        size = bytesToCopy("clEnqueueCopyBuffer", size);
        return size ? next().clEnqueueCopyBuffer(queue, from, to, fromOffset, toOffset, size, events...)
                    : pretend(queue, events...);
    };
}

QString lastKernel;

// The stride is odd, so that every byte of every type is hit somewhere.
void corruptData(void* data, size_t size)
{
    if (!data || !strikes(Fault::WrongData, lastKernel.isEmpty() ? "no kernel" : lastKernel))
        return;
    for (size_t i = std::min<size_t>(size - 1, 3); i < size; i += 61)
        static_cast<unsigned char*>(data)[i] ^= 0x15;
}

void hookWrongData(cl_icd_dispatch& calls)
{
    calls.clEnqueueNDRangeKernel = [](auto queue, auto kernel, auto... rest) {
        lastKernel = nameOf(kernel);
        return next().clEnqueueNDRangeKernel(queue, kernel, rest...);
    };
    calls.clEnqueueReadBuffer = [](auto queue, auto buffer, cl_bool, auto offset, auto size, auto host,
                                   auto... events) {
        const cl_int code = next().clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, size, host, events...);
        corruptData(code == CL_SUCCESS ? host : nullptr, size);
        return code;
    };
    calls.clEnqueueMapBuffer = [](auto queue, auto buffer, cl_bool, auto flags, auto offset, auto size, auto... rest) {
        void* host = next().clEnqueueMapBuffer(queue, buffer, CL_TRUE, flags, offset, size, rest...);
        corruptData(flags & CL_MAP_READ ? host : nullptr, size);
        return host;
    };
}

} // namespace

void hookTransfers(cl_icd_dispatch& calls)
{
    if (fault() == Fault::WrongData)
        hookWrongData(calls);
    else
        hookShortTransfers(calls);
}

} // namespace clgauge::test::layer

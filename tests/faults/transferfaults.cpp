#include "tests/faults/layer.h"

#include <cstring>
#include <functional>
#include <map>

namespace clgauge::test::layer {
namespace {

bool isLarge(size_t size)
{
    return static_cast<double>(size) >= amount(1 << 20);
}

// How many of these bytes get copied.
size_t bytesToCopy(const char* call, size_t size)
{
    if (!isLarge(size))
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

// The caller gets this in place of the real mapping, and only so many bytes pass between the two.
struct FalseMapping {
    std::vector<char> memory;
    void* real;
    size_t sharedBytes;
};
std::map<void*, FalseMapping> falseMappings;

void hookShortMaps(cl_icd_dispatch& calls)
{
    calls.clEnqueueMapBuffer = [](auto queue, auto buffer, cl_bool blocking, auto flags, auto offset, size_t size,
                                  auto... rest) -> void* {
        const size_t shared = bytesToCopy("clEnqueueMapBuffer", size);
        void* real = next().clEnqueueMapBuffer(queue, buffer, blocking || shared < size, flags, offset, size, rest...);
        if (!real || shared == size)
            return real;
        std::vector<char> memory(size);
        void* start = std::memcpy(memory.data(), real, shared);
        falseMappings[start] = {std::move(memory), real, shared};
        return start;
    };
}

std::vector<std::function<void()>> putOffWrites;

template<auto call>
void catchUpBefore(cl_icd_dispatch& calls)
{
    calls.*call = [](auto... arguments) {
        for (const auto& write : std::exchange(putOffWrites, {}))
            write();
        return (next().*call)(arguments...);
    };
}

void hookLazyWrites(cl_icd_dispatch& calls)
{
    putOffWrites.clear();
    calls.clEnqueueWriteBuffer = [](auto queue, auto buffer, auto blocking, auto offset, auto size, auto host,
                                    auto... events) {
        if (!isLarge(size) || !strikes("clEnqueueWriteBuffer"))
            return next().clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, host, events...);
        next().clRetainMemObject(buffer);
        putOffWrites.emplace_back([=] {
            next().clEnqueueWriteBuffer(queue, buffer, CL_TRUE, offset, size, host, 0, nullptr, nullptr);
            next().clReleaseMemObject(buffer);
        });
        return pretend(queue, events...);
    };
    catchUpBefore<&cl_icd_dispatch::clEnqueueNDRangeKernel>(calls);
    catchUpBefore<&cl_icd_dispatch::clEnqueueReadBuffer>(calls);
    catchUpBefore<&cl_icd_dispatch::clEnqueueCopyBuffer>(calls);
    catchUpBefore<&cl_icd_dispatch::clEnqueueMapBuffer>(calls);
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

void hookFalseUnmaps(cl_icd_dispatch& calls)
{
    calls.clEnqueueUnmapMemObject = [](auto queue, auto buffer, void* host, auto... events) {
        if (const auto mapping = falseMappings.extract(host))
            host = std::memcpy(mapping.mapped().real, host, mapping.mapped().sharedBytes);
        return next().clEnqueueUnmapMemObject(queue, buffer, host, events...);
    };
}

void hookTransfers(cl_icd_dispatch& calls)
{
    if (fault() == Fault::WrongData) {
        hookWrongData(calls);
    } else if (fault() == Fault::LazyWrite) {
        hookLazyWrites(calls);
    } else {
        hookShortTransfers(calls);
        hookShortMaps(calls);
    }
}

} // namespace clgauge::test::layer

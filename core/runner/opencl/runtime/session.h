#pragma once

#include "core/runner/harness/backend.h"
#include "core/runner/opencl/runtime/buildoptions.h"
#include "core/runner/opencl/runtime/devicefacts.h"
#include "core/runner/opencl/runtime/errors.h"
#include "core/runner/opencl/runtime/kernel.h"

#include <map>
#include <typeindex>

namespace clgauge::opencl {

// One device's context and queue, with the programs and large buffers that its tests share. Failed calls throw
// cl::Error.
class Session final : public harness::Backend
{
public:
    using Device = cl::Device;
    using Facts = DeviceFacts;

    // Throws a Failure.
    Session(const cl::Device& device, harness::ProgressSink sink);

    const cl::Device& device() const { return m_device; }
    const DeviceFacts& facts() const { return m_facts; }
    const cl::Context& context() const { return m_context; }
    const cl::CommandQueue& queue() const { return m_queue; }
    const harness::DeviceLimits& limits() const override { return m_facts; }

    // A file of kernels/, built once for each set of options.
    Program build(const QString& file, const BuildOptions& options = {});

    // Scalars must have the kernel's own types: cl_uint, cl_float.
    template<typename... Arguments>
    Kernel kernel(const Program& program, const char* name, const Range& range, const Arguments&... arguments)
    {
        Kernel result(*this, program, name, range);
        int index = 0;
        (result.setArgument(index++, arguments), ...);
        return result;
    }

    cl::Buffer buffer(qint64 bytes) const;
    // Buffers of at least these sizes, with stale contents. The next call hands the same ones out again, because
    // allocating and first touching them takes longer than most tests.
    QList<cl::Buffer> scratch(const QList<qint64>& bytes);

    template<typename T>
    void write(const cl::Buffer& target, const std::vector<T>& values) const
    {
        m_queue.enqueueWriteBuffer(target, CL_TRUE, 0, values.size() * sizeof(T), values.data());
    }

    template<typename T>
    cl::Buffer upload(const std::vector<T>& values) const
    {
        cl::Buffer result = buffer(values.size() * sizeof(T));
        write(result, values);
        return result;
    }

    template<typename T>
    std::vector<T> read(const cl::Buffer& source, qint64 count, qint64 first = 0) const
    {
        std::vector<T> values(count);
        m_queue.enqueueReadBuffer(source, CL_TRUE, first * sizeof(T), count * sizeof(T), values.data());
        return values;
    }

    // The session's one object of this type, for whatever else is worth keeping from test to test.
    template<typename T>
    T& cached()
    {
        std::shared_ptr<void>& slot = m_cache[typeid(T)];
        if (!slot)
            slot = std::make_shared<T>();
        return *static_cast<T*>(slot.get());
    }

    // clFinish is not enough: after a clFlush, rusticl's returns too early, and some drivers report a failed command
    // only through its event.
    void watch(const cl::Event& event) { m_watched.push_back(event); }
    void finish() const override;
    void throwIfCommandFailed() override;
    void releaseMemory() override;
    std::optional<Failure> failureOf(const std::exception& error) const override;

private:
    cl::Device m_device;
    DeviceFacts m_facts;
    cl::Context m_context;
    cl::CommandQueue m_queue;
    QMap<std::pair<QString, QString>, Program> m_programs;
    QList<cl::Buffer> m_scratch;
    QList<qint64> m_scratchBytes;
    std::vector<cl::Event> m_watched;
    std::map<std::type_index, std::shared_ptr<void>> m_cache;
};

} // namespace clgauge::opencl

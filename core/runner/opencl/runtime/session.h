#pragma once

#include "core/model/api.h"
#include "core/runner/harness/backend.h"
#include "core/runner/harness/rehearsal.h"
#include "core/runner/harness/typedbuffers.h"
#include "core/runner/harness/typedcache.h"
#include "core/runner/opencl/runtime/buildoptions.h"
#include "core/runner/opencl/runtime/devicefacts.h"
#include "core/runner/opencl/runtime/errors.h"
#include "core/runner/opencl/runtime/kernel.h"

namespace clgauge::opencl {

class CodeReader;
class Transcript;

// One device's context and queue, with the programs and large buffers that its tests share. Failed calls throw
// cl::Error.
class Session final : public harness::Backend, public harness::TypedBuffers<Session, cl::Buffer>
{
public:
    static constexpr Api api = Api::OpenCl;
    using Device = cl::Device;
    using Facts = DeviceFacts;
    using Buffer = cl::Buffer;
    using Kernel = opencl::Kernel;

    // Throws a Failure.
    Session(const cl::Device& device, harness::ProgressSink sink);

    const cl::Device& device() const { return m_device; }
    const DeviceFacts& facts() const { return m_facts; }
    const cl::Context& context() const { return m_context; }
    const cl::CommandQueue& queue() const { return m_queue; }
    const harness::DeviceLimits& limits() const override { return m_facts; }

    // A file of kernels/, built once for each set of options.
    Program build(const QString& file, const BuildOptions& options = {});
    // Without any cache of ours, and without being announced.
    Program buildAfresh(const Attempt& attempt) const;
    // The program's binary, which is text, built again after these edits.
    Program edited(const Program& program, const QList<TextEdit>& edits);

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
    // For kernels to read.
    cl::Memory image(const cl::ImageFormat& format, std::size_t width, std::size_t height,
                     const cl::Buffer& pixels) const;

    void writeBytes(const cl::Buffer& target, const void* source, qint64 bytes) const;
    void readBytes(const cl::Buffer& source, qint64 offset, void* target, qint64 bytes) const;

    template<typename T>
    T& cached()
    {
        return m_cache.get<T>();
    }

    // clFinish is not enough: after a clFlush, rusticl's returns too early, and some drivers report a failed command
    // only through its event.
    void watch(const cl::Event& event) { m_watched.push_back(event); }
    void finish() const override;
    bool hasFinished() const override;
    void throwIfCommandFailed() override;
    void releaseMemory() override;
    std::optional<Failure> failureOf(const std::exception& error) const override;

    // For protocol::Compile. Many drivers compile only at the first launch, and none on several threads.
    void compile(const harness::Job& job) { harness::sample(*this, job, 1, {}); }
    static void compileAll(const std::function<void()>& compileEach) { compileEach(); }

    // Goes through a job once more, with nothing launched, and tells of its code. See inspection/.
    protocol::Inspected inspect(const harness::Rehearsal<Session>& rehearsal);
    protocol::Inspected inspect(const protocol::ForeignKernel& kernel);
    // It is null except in a rehearsal, where the session writes its calls down here instead of making them.
    Transcript* transcript() const { return m_transcript; }

private:
    Session(const Session& original, Transcript& transcript, bool mayBuild);

    cl::Device m_device;
    DeviceFacts m_facts;
    cl::Context m_context;
    cl::CommandQueue m_queue;
    QMap<std::pair<QString, QString>, Program> m_programs;
    QMap<cl_program, cl::Program> m_editedPrograms;
    Transcript* m_transcript = nullptr;
    bool m_mayBuild = true;
    std::shared_ptr<CodeReader> m_codeReader;
    std::map<QString, Program> m_foreignPrograms; // By their binaries' paths.
    QList<cl::Buffer> m_scratch;
    QList<qint64> m_scratchBytes;
    std::vector<cl::Event> m_watched;
    harness::TypedCache m_cache;
};

} // namespace clgauge::opencl

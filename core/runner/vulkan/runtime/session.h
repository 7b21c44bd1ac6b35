#pragma once

#include "core/model/api.h"
#include "core/protocol/inspection.h"
#include "core/runner/harness/backend.h"
#include "core/runner/harness/rehearsal.h"
#include "core/runner/harness/typedbuffers.h"
#include "core/runner/harness/typedcache.h"
#include "core/runner/vulkan/runtime/devicefacts.h"
#include "core/runner/vulkan/runtime/errors.h"
#include "core/runner/vulkan/runtime/kernel.h"
#include "core/runner/vulkan/runtime/queue.h"
#include "core/runner/vulkan/runtime/transcript.h"

#include <map>

namespace clgauge::vulkan {

// One open device and its queues, with the programs and large buffers that its tests share. Failed calls throw
// vk::SystemError.
class Session final : public harness::Backend, public harness::TypedBuffers<Session, Buffer>
{
public:
    static constexpr Api api = Api::Vulkan;
    using Device = vk::PhysicalDevice;
    using Facts = DeviceFacts;
    using Buffer = vulkan::Buffer;
    using Kernel = vulkan::Kernel;

    // Throws a Failure.
    Session(vk::PhysicalDevice device, harness::ProgressSink sink);
    ~Session() override;
    Q_DISABLE_COPY_MOVE(Session)

    const LogicalDevice& device() const { return m_device; }
    const DeviceFacts& facts() const { return m_facts; }
    const harness::DeviceLimits& limits() const override { return m_facts; }
    const Pipelines& pipelines() const { return m_pipelines; }
    Queue& queue() const { return m_queue; }
    // For copies alone. Whoever uses them waits for them.
    Queue& uploads() const { return m_uploads; }
    Queue& downloads() const { return m_downloads; }

    void announce(const Attempt& attempt) { announcer().announce(attempt, m_suspects); }
    // The functions that a conformance test is about to try.
    void setSuspects(const QStringList& functions) { m_suspects = functions; }

    // A file of kernels/vulkan, compiled by the driver once for each set of constants.
    Program build(const QString& file, const Constants& constants = {});

    // Compiled anew, and not announced.
    Program buildAfresh(const Shader& shader) const;

    // Numbers must have the shader's own types: quint32, float.
    template<typename... Each>
    Kernel kernel(const Program& program, qint64 groups, const Each&... each)
    {
        Arguments arguments;
        (arguments.add(each), ...);
        return Kernel(*this, program, groups, arguments);
    }

    Buffer buffer(qint64 bytes, Memory kind = Memory::Device) const;
    // With a copy of the pixels.
    Image image(vk::Format format, qint64 width, qint64 height, const Buffer& pixels) const;
    // Buffers of at least these sizes, with stale contents. The next call hands the same ones out again, because
    // allocating and first touching them takes longer than most tests.
    QList<Buffer> scratch(const QList<qint64>& bytes);

    // For protocol::Compile. Meanwhile build() only notes its shaders, which are then compiled on all cores.
    void compileAll(const std::function<void()>& compileEach);
    static void compile(const harness::Job&) { }

    // The shaders of a benchmark, and what the driver tells of their code.
    protocol::Inspected inspect(const harness::Rehearsal<Session>& rehearsal);
    // Set meanwhile. Then nothing reaches the driver.
    Transcript* transcript() const { return m_transcript; }

    // Both wait.
    void writeBytes(const Buffer& target, const void* data, qint64 bytes) const;
    void readBytes(const Buffer& source, qint64 offset, void* data, qint64 bytes) const;

    template<typename T>
    T& cached()
    {
        return m_cache.get<T>();
    }

    void finish() const override { m_queue.finish(); }
    bool hasFinished() const override { return m_queue.hasFinished(); }
    // Vulkan reports a failed command when it is waited for.
    void throwIfCommandFailed() override { }
    void releaseMemory() override;
    std::optional<Failure> failureOf(const std::exception& error) const override;

private:
    using ProgramKey = std::pair<QString, QStringList>;

    const Buffer& staging(qint64 bytes) const;
    // Nothing of it reaches the driver.
    void rehearse(Transcript& transcript, const std::function<void()>& work);

    DeviceFacts m_facts;
    LogicalDevice m_device;
    Pipelines m_pipelines;
    std::map<ProgramKey, Program> m_programs;
    std::map<ProgramKey, Shader> m_rehearsed;
    Transcript* m_transcript = nullptr;
    std::optional<bool> m_isCodeSteady;
    QStringList m_suspects;
    QList<Buffer> m_scratch;
    mutable Buffer m_staging;
    harness::TypedCache m_cache;
    // Last, so that they have run dry before anything is released.
    mutable Queue m_queue;
    mutable Queue m_uploads;
    mutable Queue m_downloads;
};

} // namespace clgauge::vulkan

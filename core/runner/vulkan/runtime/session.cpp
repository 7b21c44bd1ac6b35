#include "core/runner/vulkan/runtime/session.h"

#include "core/catalog/catalog.h"
#include <QThreadPool>
#include <mutex>

namespace clgauge::vulkan {

Session::Session(vk::PhysicalDevice device, harness::ProgressSink sink)
try : Backend(std::move(sink)), m_facts(DeviceFacts::of(device)), m_device(LogicalDevice::open(m_facts.info)),
    m_pipelines(*m_device.handle, m_facts.info.features), m_queue(m_device, m_device.compute),
    m_uploads(m_device, m_device.uploads), m_downloads(m_device, m_device.downloads) {
    oldestRevision = m_facts.isCpu || m_facts.info.isNvidiasOwn() ? 1 : vulkanQueuesRevision;
} catch (const vk::SystemError& error) {
    throw failureOfCall(error);
}

Session::~Session()
{
    // Its job must not outlive the device.
    raiseClocks = nullptr;
}

Program Session::build(const QString& file, const Constants& constants)
{
    const ProgramKey key(file, constants.values().keys() + constants.values().values());
    if (m_transcript)
        return {{}, m_rehearsed[key] = Shader::of(file, constants)};
    if (!m_programs.contains(key)) {
        const Shader shader = Shader::of(file, constants);
        announce(shader.attempt);
        m_programs.emplace(key, m_pipelines.build(shader));
    }
    return m_programs.at(key);
}

void Session::rehearse(Transcript& transcript, const std::function<void()>& work)
{
    const QList<Buffer> realScratch = std::exchange(m_scratch, {});
    m_transcript = &transcript;
    harness::failureIn(this, work);
    m_transcript = nullptr;
    m_scratch = realScratch;
}

// Threads rather than runners, since NVIDIA's driver gives each of several processes a cache of its own.
void Session::compileAll(const std::function<void()>& compileEach)
{
    Transcript transcript;
    rehearse(transcript, compileEach);
    std::mutex ofPrograms;
    QThreadPool pool;
    for (const auto& noted : std::exchange(m_rehearsed, {})) {
        const auto compileOne = [&, noted] {
            harness::failureIn(this, [&] {
                const Program program = m_pipelines.build(noted.second);
                const std::scoped_lock lock(ofPrograms);
                m_programs.insert({noted.first, program});
                announcer().signOfLife();
            });
        };
        pool.start(compileOne, static_cast<int>(noted.second.spirv.size()));
    }
    pool.waitForDone();
}

Program Session::buildAfresh(const Shader& shader) const
{
    return m_transcript ? Program{{}, shader, true} : m_pipelines.build(shader);
}

Buffer Session::buffer(qint64 bytes, Memory kind) const
{
    return m_transcript ? m_transcript->buffer(bytes) : Buffer(m_device, bytes, kind);
}

Image Session::image(vk::Format format, qint64 width, qint64 height, const Buffer& pixels) const
{
    if (m_transcript)
        return m_transcript->image(format, width, height, pixels);
    Image made(m_device, format, width, height);
    made.recordFilling(m_queue.next(std::pair(made, pixels)), pixels);
    return made;
}

QList<Buffer> Session::scratch(const QList<qint64>& bytes)
{
    m_scratch.resize(std::max(m_scratch.size(), bytes.size()));
    QList<qint64> grown;
    for (const Buffer& kept : std::as_const(m_scratch))
        grown << std::max(kept.bytes(), bytes.value(grown.size()));
    if (!m_facts.fits(grown))
        m_scratch.fill({});
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (m_scratch[i].bytes() < bytes[i]) {
            m_scratch[i] = {};
            m_scratch[i] = buffer(bytes[i]);
        }
    }
    return m_scratch.first(bytes.size());
}

const Buffer& Session::staging(qint64 bytes) const
{
    if (m_staging.bytes() < bytes)
        m_staging = buffer(static_cast<qint64>(std::bit_ceil<quint64>(bytes)), Memory::Host);
    return m_staging;
}

void Session::writeBytes(const Buffer& target, const void* data, qint64 bytes) const
{
    if (m_transcript)
        return m_transcript->fill(target.variable(), bytes, {static_cast<const char*>(data), bytes});
    staging(bytes).write(0, data, bytes);
    m_queue.copy(m_staging, 0, target, 0, bytes);
    finish();
}

void Session::readBytes(const Buffer& source, qint64 offset, void* data, qint64 bytes) const
{
    if (m_transcript)
        return m_transcript->read(source.variable(), offset, data, bytes);
    m_queue.copy(source, offset, staging(bytes), 0, bytes);
    finish();
    std::memcpy(data, m_staging.view(0, bytes), bytes);
}

void Session::releaseMemory()
{
    finish();
    m_cache.clear();
    m_scratch.clear();
    m_staging = {};
}

std::optional<Failure> Session::failureOf(const std::exception& error) const
{
    const auto* call = dynamic_cast<const vk::SystemError*>(&error);
    return call ? std::optional(failureOfCall(*call)) : std::nullopt;
}

} // namespace clgauge::vulkan

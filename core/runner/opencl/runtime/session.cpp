#include "core/runner/opencl/runtime/session.h"

#include "core/runner/opencl/inspection/transcript.h"
namespace clgauge::opencl {

Session::Session(const cl::Device& device, harness::ProgressSink sink)
try : Backend(std::move(sink)), m_device(device), m_facts(DeviceFacts::of(device)), m_context(device),
    m_queue(m_context, device) {
} catch (const cl::Error& error) {
    throw failureOfCall(error);
}

Session::Session(const Session& original, Transcript& transcript, bool mayBuild)
    : Backend([](const protocol::Progress&) {})
    , m_device(original.m_device)
    , m_facts(original.m_facts)
    , m_context(original.m_context)
    , m_queue(original.m_queue)
    , m_programs(original.m_programs)
    , m_editedPrograms(original.m_editedPrograms)
    , m_transcript(&transcript)
    , m_mayBuild(mayBuild)
{
}

Program Session::build(const QString& file, const BuildOptions& options)
{
    QString text;
    for (const BuildOption& option : options)
        text += u' ' + option.text;
    const std::pair key(file, text.simplified());
    if (!m_programs.contains(key)) {
        const Attempt attempt{.program = file, .source = kernelSource(file), .options = key.second};
        announcer().announce(attempt);
        m_programs.insert(key, m_mayBuild ? buildProgram(m_context, m_device, attempt) : Program{{}, attempt});
    }
    return m_programs.value(key);
}

Program Session::buildAfresh(const Attempt& attempt) const
{
    return m_transcript ? Program{.attempt = attempt, .isFresh = true} : buildProgram(m_context, m_device, attempt);
}

Program Session::edited(const Program& program, const QList<TextEdit>& edits)
{
    cl::Program& handle = m_editedPrograms[program.handle()];
    if (!handle() && m_mayBuild) {
        QByteArray binary = binaryOf(program.handle);
        for (const auto& [from, to] : edits)
            binary.replace(from.toUtf8(), to.toUtf8());
        handle = buildBinary(m_context, m_device, binary);
    }
    return {handle, program.attempt, edits};
}

cl::Buffer Session::buffer(qint64 bytes) const
{
    return m_transcript ? m_transcript->buffer(bytes) : cl::Buffer(m_context, CL_MEM_READ_WRITE, bytes);
}

cl::Memory Session::image(const cl::ImageFormat& format, std::size_t width, std::size_t height,
                          const cl::Buffer& pixels) const
{
    if (m_transcript)
        return m_transcript->image(format, width, height, pixels);
    cl::Image2D image(m_context, CL_MEM_READ_ONLY, format, width, height);
    m_queue.enqueueCopyBufferToImage(pixels, image, 0, {0, 0, 0}, {width, height, 1});
    m_queue.finish();
    return image;
}

void Session::writeBytes(const cl::Buffer& target, const void* source, qint64 bytes) const
{
    if (m_transcript)
        m_transcript->fill(m_transcript->variableOf(target), bytes, {static_cast<const char*>(source), bytes});
    else
        m_queue.enqueueWriteBuffer(target, CL_TRUE, 0, bytes, source);
}

void Session::readBytes(const cl::Buffer& source, qint64 offset, void* target, qint64 bytes) const
{
    if (m_transcript)
        m_transcript->read(m_transcript->variableOf(source), offset, target, bytes);
    else
        m_queue.enqueueReadBuffer(source, CL_TRUE, offset, bytes, target);
}

QList<cl::Buffer> Session::scratch(const QList<qint64>& bytes)
{
    QList<qint64> grown = m_scratchBytes;
    grown.resize(std::max(grown.size(), bytes.size()));
    for (qsizetype i = 0; i < bytes.size(); ++i)
        grown[i] = std::max(grown[i], bytes[i]);
    if (!m_facts.fits(grown)) {
        m_scratch.clear();
        m_scratchBytes.clear();
        grown = bytes;
    }

    m_scratch.resize(grown.size());
    m_scratchBytes.resize(grown.size());
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (m_scratchBytes[i] >= bytes[i])
            continue;
        m_scratch[i] = cl::Buffer();
        m_scratchBytes[i] = 0;
        m_scratch[i] = buffer(bytes[i]);
        m_scratchBytes[i] = bytes[i];
    }
    return m_scratch.first(bytes.size());
}

void Session::finish() const
{
    m_queue.finish();
    // What the wait has to report is in the event's status too.
    if (!m_watched.empty() && m_watched.back()())
        clWaitForEvents(1, &m_watched.back()());
}

bool Session::hasFinished() const
{
    if (m_watched.empty() || !m_watched.back()()
        || m_watched.back().getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() <= CL_COMPLETE)
        return true;
    m_queue.flush();
    return false;
}

void Session::throwIfCommandFailed()
{
    for (const cl::Event& event : std::exchange(m_watched, {})) {
        // A driver that leaves out a command may leave out its event too. The test's check will tell.
        const cl_int status = event() ? event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() : CL_COMPLETE;
        if (status < 0)
            throw cl::Error(status, patternOf(Phrase::EnqueuedCommand));
    }
}

std::optional<Failure> Session::failureOf(const std::exception& error) const
{
    const auto* call = dynamic_cast<const cl::Error*>(&error);
    return call ? std::optional(failureOfCall(*call)) : std::nullopt;
}

void Session::releaseMemory()
{
    m_watched.clear();
    m_queue.finish();
    m_cache.clear();
    m_scratch.clear();
    m_scratchBytes.clear();
}

} // namespace clgauge::opencl

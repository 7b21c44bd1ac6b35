#include "core/benchmarks/pattern.h"

namespace clgauge::benchmarks {
namespace {

constexpr qint64 blockBytes = 32;
constexpr qint64 blocksPerStripe = 256;
constexpr cl_uint noBlock = 0xFFFFFFFF;

// Kept, because making and releasing a buffer makes some drivers wait for the device.
struct PatternBuffers {
    cl::Buffer period;
    qint64 periodBytes = 0;
    cl::Buffer findings;
};

PatternBuffers& buffersWith(Session& session, const void* period, qint64 periodBytes)
{
    auto& buffers = session.kept<PatternBuffers>();
    if (buffers.periodBytes < periodBytes)
        buffers = {session.buffer(periodBytes), periodBytes, session.buffer(2 * sizeof(cl_uint))};
    session.queue().enqueueWriteBuffer(buffers.period, CL_TRUE, 0, periodBytes, period);
    return buffers;
}

qint64 stripesIn(qint64 bytes)
{
    return (bytes / blockBytes + blocksPerStripe - 1) / blocksPerStripe;
}

template<typename... More>
void runOverBlocks(Session& session, const char* name, const cl::Buffer& buffer, qint64 bytes, const cl::Buffer& period,
                   qint64 periodBytes, const More&... more)
{
    session.announcer().aside([&] {
        // Left to itself, PoCL would pick, and compile for, another local size with every range.
        const QList<qint64> local = session.facts().isCpu ? QList<qint64>{1} : QList<qint64>{};
        const qint64 run = session.facts().isCpu ? blocksPerStripe : 1;
        const Program program = session.build(QStringLiteral("pattern.cl"),
                                              QStringLiteral("-DRUN=%1 -DSTRIPE=%2").arg(run).arg(blocksPerStripe));
        session
            .kernel(program, name, {{stripesIn(bytes) * blocksPerStripe / run}, local}, buffer,
                    static_cast<cl_uint>(bytes / blockBytes), period, static_cast<cl_uint>(periodBytes / blockBytes),
                    more...)
            .enqueue();
        session.throwIfCommandFailed();
    });
}

} // namespace

std::vector<cl_uint> randomWords(quint32 seed, qint64 count)
{
    std::vector<cl_uint> words(count);
    std::ranges::generate(words, std::mt19937(seed));
    return words;
}

void spreadBytes(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes)
{
    runOverBlocks(session, "spread", buffer, bytes, buffersWith(session, period, periodBytes).period, periodBytes);
}

void poison(Session& session, const cl::Buffer& buffer, qint64 bytes)
{
    fillPeriodic(session, buffer, bytes, std::vector<cl_uchar>(blockBytes, 0xFF));
}

std::optional<qint64> findDifference(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes)
{
    const PatternBuffers& buffers = buffersWith(session, period, periodBytes);
    session.write(buffers.findings, std::vector<cl_uint>{noBlock, 0});
    runOverBlocks(session, "compare", buffer, bytes, buffers.period, periodBytes, buffers.findings);
    const std::vector<cl_uint> findings = session.read<cl_uint>(buffers.findings, 2);
    if (findings[0] < bytes / blockBytes)
        return findings[0] * blockBytes;
    // The comparison is a kernel like any other, and has to show that it ran.
    expectEach(QStringLiteral("the comparing kernel's findings"), findings,
               [&](qint64 i) { return i == 0 ? noBlock : stripesIn(bytes); });
    return std::nullopt;
}

} // namespace clgauge::benchmarks

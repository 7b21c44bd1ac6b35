#include "core/runner/opencl/suite/shared/pattern.h"

#include "core/runner/opencl/inspection/transcript.h"

namespace clgauge::opencl {
namespace define {
constexpr Define stripe{"STRIPE"};
} // namespace define

namespace {

constexpr qint64 blockBytes = 32;
constexpr qint64 blocksPerStripe = 2048;

// Kept, because making and releasing a buffer makes some drivers wait for the device.
class Reused
{
public:
    cl::Buffer holding(const Session& session, const void* data, qint64 bytes)
    {
        if (m_bytes < bytes) {
            m_buffer = session.buffer(bytes);
            m_bytes = bytes;
        }
        session.queue().enqueueWriteBuffer(m_buffer, CL_TRUE, 0, bytes, data);
        return m_buffer;
    }

private:
    cl::Buffer m_buffer;
    qint64 m_bytes = 0;
};

struct PatternBuffers {
    Reused period;
    Reused findings;
};

qint64 stripesIn(qint64 bytes)
{
    return (bytes / blockBytes + blocksPerStripe - 1) / blocksPerStripe;
}

template<typename... More>
void runOverBlocks(Session& session, const char* name, const cl::Buffer& buffer, qint64 bytes, const void* periodData,
                   qint64 periodBytes, const More&... more)
{
    const cl::Buffer period = session.cached<PatternBuffers>().period.holding(session, periodData, periodBytes);
    session.announcer().runHelper([&] {
        // Left to itself, PoCL would pick, and compile for, another local size with every range.
        const QList<qint64> local = session.facts().isCpu ? QList<qint64>{1} : QList<qint64>{};
        const qint64 run = session.facts().isCpu ? blocksPerStripe : 1;
        const Program program =
            session.build(QStringLiteral("pattern.cl"), {{define::run, run}, {define::stripe, blocksPerStripe}});
        session
            .kernel(program, name, {{stripesIn(bytes) * blocksPerStripe / run}, local}, buffer,
                    static_cast<cl_uint>(bytes / blockBytes), period, static_cast<cl_uint>(periodBytes / blockBytes),
                    more...)
            .enqueue();
        session.throwIfCommandFailed();
    });
}

} // namespace

void spreadBytes(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes)
{
    if (Transcript* transcript = session.transcript())
        transcript->fill(transcript->variableOf(buffer), bytes, {static_cast<const char*>(period), periodBytes});
    else
        runOverBlocks(session, "spread", buffer, bytes, period, periodBytes);
}

std::optional<qint64> findDifference(Session& session, const cl::Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes)
{
    std::vector<cl_uint> findings(1 + stripesIn(bytes));
    findings[0] = noBlock;
    const cl::Buffer report =
        session.cached<PatternBuffers>().findings.holding(session, findings.data(), 4 * std::ssize(findings));
    runOverBlocks(session, "compare", buffer, bytes, period, periodBytes, report);
    findings = session.read<cl_uint>(report, std::ssize(findings));
    if (findings[0] < bytes / blockBytes)
        return findings[0] * blockBytes;
    expectComparisonRan(findings);
    return std::nullopt;
}

} // namespace clgauge::opencl

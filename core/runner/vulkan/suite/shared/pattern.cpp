#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

constexpr qint64 blockBytes = 16;
constexpr int patternGroup = 128;
constexpr int comparedRun = 32;

// Kept, because allocating takes longer than using them.
struct PatternBuffers {
    Buffer period;
    Buffer findings;
};

const Buffer& holding(const Session& session, Buffer& kept, const void* data, qint64 bytes)
{
    if (kept.bytes() < bytes)
        kept = session.buffer(bytes);
    session.writeBytes(kept, data, bytes);
    return kept;
}

// Enough for the blocks, and a number that folds.
qint64 groupsOver(qint64 bytes, int run)
{
    const qint64 groups = (bytes / blockBytes - 1) / (patternGroup * run) + 1;
    const auto rows = static_cast<qint64>(std::bit_ceil<quint64>(groups / Kernel::mostGroupsInRow + 1));
    return (groups + rows - 1) / rows * rows;
}

template<typename... More>
void runOverBlocks(Session& session, const QString& file, int run, const Buffer& buffer, qint64 bytes,
                   const void* periodData, qint64 periodBytes, const More&... more)
{
    const Buffer period = holding(session, session.cached<PatternBuffers>().period, periodData, periodBytes);
    session.announcer().runHelper([&] {
        const Program program = session.build(file, Shape{.groupSize = patternGroup, .defines = {{define::run, run}}});
        session
            .kernel(program, groupsOver(bytes, run), buffer, period, more..., static_cast<quint32>(bytes / blockBytes),
                    static_cast<quint32>(periodBytes / blockBytes))
            .enqueue();
    });
}

} // namespace

void spreadBytes(Session& session, const Buffer& buffer, qint64 bytes, const void* period, qint64 periodBytes)
{
    if (Transcript* transcript = session.transcript())
        transcript->fill(buffer.variable(), bytes, {static_cast<const char*>(period), periodBytes});
    else
        runOverBlocks(session, "spread.comp", 1, buffer, bytes, period, periodBytes);
}

std::optional<qint64> findDifference(Session& session, const Buffer& buffer, qint64 bytes, const void* period,
                                     qint64 periodBytes)
{
    std::vector<quint32> findings(1 + groupsOver(bytes, comparedRun));
    findings[0] = noBlock;
    const Buffer report =
        holding(session, session.cached<PatternBuffers>().findings, findings.data(), 4 * std::ssize(findings));
    runOverBlocks(session, "compare.comp", comparedRun, buffer, bytes, period, periodBytes, report);

    findings = session.read<quint32>(report, std::ssize(findings));
    if (findings[0] < bytes / blockBytes)
        return findings[0] / 2 * 2 * blockBytes;
    expectComparisonRan(findings);
    return std::nullopt;
}

} // namespace clgauge::vulkan

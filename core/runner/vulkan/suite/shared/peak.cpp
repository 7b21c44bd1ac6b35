#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {

Job Peak::prepareTally(Session& session, const Program& program, Amount amount, qint32 operand,
                       const std::function<quint32(quint32)>& result)
{
    const Buffer tally = session.buffer(4 * amount.size);
    const Kernel kernel = session.kernel(program, amount.size / program.shader.groupSize, tally,
                                         static_cast<quint32>(amount.iterations), operand);
    return peakJob(session, kernel, tally, amount, result);
}

QList<Shape> ChainPeak::shapes(const DeviceFacts&) const
{
    const int width = metric::vectorWidth(info().id).value_or(1);
    const auto shape = [&](Shape::Use use, int groupSize, int allLanes, int operations) {
        const int chains = allLanes / width;
        return Shape::inGroups(
            chains == 1 ? Phrase::OneChain : SavedText(Phrase::Chains, chains), use, groupSize,
            {{define::width, width}, {define::chains, chains}, {define::steps, operations / allLanes}});
    };
    // A GPU wants a long loop body, since the loop itself takes issue slots. On a CPU, each lane of a shader is a whole
    // register of invocations.
    using enum Shape::Use;
    const int body = info().facts.bound == Bound::None ? 512 : 1024;
    return {shape(Gpu, 256, 4, body), shape(Gpu, 128, 16, body), shape(Fallback, 64, 12, 192)};
}

Ladder ChainPeak::ladder(const DeviceFacts& facts, const Shape& shape) const
{
    // So near a known peak, the cost of a submission would show.
    Ladder rungs = Peak::ladder(facts, shape);
    if (info().facts.bound != Bound::None)
        rungs.targetSeconds = std::max(rungs.targetSeconds, 0.006);
    return rungs;
}

double ChainPeak::work(const Shape& shape, Amount amount) const
{
    return 2.0 * static_cast<double>(amount.size * amount.iterations * shape[define::steps] * lanes(shape));
}

} // namespace clgauge::vulkan

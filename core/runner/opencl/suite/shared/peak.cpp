#include "core/runner/opencl/suite/shared/peak.h"

#include "core/runner/opencl/suite/shared/checks.h"

namespace clgauge::benchmarks {
namespace {

// Halves hold the chains' values exactly for this long. It is also far below the 65,535 at which llvmpipe ends loops.
constexpr qint64 mostIterations = 256;

Shape chainShape(Shape::Use use, int groupSize, int chains, int steps)
{
    const QString what = chains == 1 ? QT_TRANSLATE_NOOP("Saved", "1 chain") : say(Phrase::Chains, chains);
    return Shape::inGroups(what, use, groupSize, {{"CHAINS", chains}, {"STEPS", steps}});
}

} // namespace

Ladder Peak::ladder(const DeviceFacts& facts, const Shape& shape) const
{
    const qint64 twoGroups = 2 * shape.groupSize;
    const qint64 round = qint64{facts.computeUnits} * shape.groupSize;
    Ladder ladder{.rungs = {{twoGroups, 3}, {twoGroups, 16}, {twoGroups, 64}}, .preferredSize = 8 * round};
    // An operating system takes milliseconds to spread newly woken threads over its cores.
    if (facts.isCpu)
        ladder.targetSeconds = 0.025;
    for (qint64 items = twoGroups; items < 2 * round; items *= 4)
        ladder.rungs << Scale{items, mostIterations};
    // From here on, every compute unit gets the same number of groups.
    for (qint64 items = 2 * round; items <= 8 * mebibyte; items *= 2)
        ladder.rungs << Scale{items, mostIterations};
    return ladder;
}

Job Peak::prepareTally(Session& session, const Program& program, const char* kernel, const Shape& shape, Scale scale,
                       cl_int a, const std::function<cl_uint(cl_uint)>& result)
{
    std::array<cl_uint, startValues> results{};
    for (cl_uint start = 0; start < startValues; ++start)
        results.at(start) = result(start);
    const cl::Buffer tally = session.buffer(4 * scale.size);
    const Kernel launch = session.kernel(program, kernel, {{scale.size}, {shape.groupSize}}, tally,
                                         static_cast<cl_int>(scale.iterations), a);
    return tallyJob(session, launch, tally, scale.size, [results](qint64 i) { return results[i % startValues]; });
}

ChainPeak::ChainPeak(TestInfo info, int scalarBytes, int width)
    : Peak(std::move(info))
    , m_scalarBytes(scalarBytes)
    , m_width(width)
{
}

QList<Shape> ChainPeak::shapes(const DeviceFacts&) const
{
    QList<Shape> shapes;
    const auto add = [&](const Shape& shape) {
        if (std::ranges::count(shapes, shape.name, &Shape::name) == 0)
            shapes << shape;
    };
    // A GPU hides latency with other work-items, and wants a long loop body, since the loop itself takes issue slots.
    for (const int lanes : {4, 16}) {
        const int chains = std::max(1, lanes / m_width);
        add(chainShape(Shape::Use::Gpu, 256, chains, 512 / (chains * m_width)));
    }
    // A CPU needs its registers full of independent chains: twelve of 256 or of 512 bits.
    for (const int bytes : {12 * 32, 12 * 64})
        add(chainShape(Shape::Use::Cpu, 8, std::min(12, bytes / (m_scalarBytes * m_width)), 8));
    add(chainShape(Shape::Use::Fallback, 32, 2, 16));
    add(chainShape(Shape::Use::Fallback, 1, 2, 16));
    return shapes;
}

double ChainPeak::work(const Shape& shape, Scale scale) const
{
    return 2.0 * static_cast<double>(scale.size * scale.iterations * shape["STEPS"] * shape["CHAINS"] * m_width);
}

QString ChainPeak::options(const Shape& shape, const QString& scalarType) const
{
    return QStringLiteral("-DSCALAR=%1 -DWIDTH=%2 %3").arg(scalarType).arg(m_width).arg(shape.options());
}

} // namespace clgauge::benchmarks

#include "core/runner/opencl/suite/shared/checks.h"
#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::opencl {
namespace define {
constexpr Define perLane{"PER_LANE"}, lineWords{"LINE_WORDS"}, multiplier{"MULTIPLIER"}, increment{"INCREMENT"};
} // namespace define

namespace {

// An amount is the bytes in the working set, and the rounds of a launch.
class LatencyPoint : public SizeSweep
{
public:
    using SizeSweep::SizeSweep;

    // The plain shape would win on AMD's cards by timing the wrong cache, so there it is only a fallback.
    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        if (facts.vendor != GpuVendor::Amd)
            return {Shape{}};
        return {{.name = Phrase::PerLaneAddress,
                 .use = Shape::Use::Unproven,
                 .defines = {{define::perLane, 1}},
                 .since = 2},
                {.use = Shape::Use::Fallback}};
    }

    Ladder ladder(const DeviceFacts&, const Shape&) const override
    {
        // The first rung's time is mostly overhead, so the probe does not expect its speed of a larger set.
        Ladder ladder{.rungs = {{smallestBytes, 4}}, .preferredSize = bytes(), .requiredSize = bytes()};
        for (qint64 rounds = 64; rounds <= 32768; rounds *= 2)
            ladder.rungs << Amount{bytes(), rounds};
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(stepsInRound * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const cl_uint lineWords = session.facts().isCpu ? 16 : 32;
        const auto lines = static_cast<cl_uint>(amount.size / 4 / lineWords);
        const auto asUnsigned = [](cl_uint number) { return QString::number(number) + u'u'; };
        const Program program =
            session.build("sweeplatency.cl", {{define::lineWords, asUnsigned(lineWords)},
                                              {define::multiplier, asUnsigned(multiplier)},
                                              {define::increment, asUnsigned(increment)},
                                              shape[define::perLane] ? BuildOption(shape) : BuildOption()});
        const cl::Buffer chain = session.scratch({amount.size}).first();
        link(session, program, chain, lines);
        const cl::Buffer walker = session.buffer(2 * sizeof(cl_uint));
        const Kernel kernel =
            session.kernel(program, "followChain", {{1}, {1}}, chain, walker, static_cast<cl_int>(amount.iterations));

        // Each launch goes on from where the last one ended: the same stretch again would be found in a cache.
        const auto line = std::make_shared<cl_uint>(0);
        return {.reset =
                    [=, &session] {
                        session.write(walker, std::vector<cl_uint>{*line * lineWords, 0});
                    },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int launches) {
                        cl_uint at = *line;
                        cl_uint trace = 0;
                        for (qint64 step = 0; step < launches * stepsInRound * amount.iterations; ++step) {
                            at = (at * multiplier + increment) & (lines - 1);
                            trace += at * lineWords;
                        }
                        trace += static_cast<cl_uint>(launches * amount.iterations);
                        *line = at;
                        const std::array expected{at * lineWords, trace};
                        expectEach("walker", session.read<cl_uint>(walker, 2),
                                   [&](qint64 i) { return expected.at(i); });
                    }};
    }

private:
    static constexpr qint64 stepsInRound = 16;
    // With these, the chain passes through every line of any power of two before it closes.
    static constexpr cl_uint multiplier = 1'664'525;
    static constexpr cl_uint increment = 1'013'904'223;

    static void link(Session& session, const Program& program, const cl::Buffer& chain, cl_uint lines)
    {
        const cl_uint run = std::max(16U, lines / 4096);
        const qint64 items = lines / run;
        session.announcer().runHelper([&] {
            const cl::Buffer linked = session.upload(std::vector<cl_uint>(items));
            session.kernel(program, "linkChain", {{items}, {1}}, chain, linked, run, lines - 1).enqueue();
            expectEach("linked", session.read<cl_uint>(linked, items), [&](qint64) { return run; });
        });
    }
};

} // namespace

void addLatencyPoints(Suite& suite)
{
    suite.add<LatencyPoint>("sweep.latency");
}

} // namespace clgauge::opencl

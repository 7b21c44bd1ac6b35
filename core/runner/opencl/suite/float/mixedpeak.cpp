#include "core/runner/opencl/suite/shared/peak.h"
#include "core/runner/problems/basics/chains.h"

namespace clgauge::opencl {
namespace {

class MixedPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize) {
            return Shape::inGroups({}, use, groupSize, {{define::steps, steps}});
        };
        const Shape kept = Shape::inGroups({Phrase::KeptWeights, 32}, Shape::Use::Gpu, 128,
                                           {{define::steps, steps}, {define::chains, 4}});
        return {shape(Shape::Use::Gpu, 128), kept.addedIn(2), shape(Shape::Use::Cpu, 8),
                shape(Shape::Use::Fallback, 1)};
    }

    // Both kernels have 64 sums. Widening and changing the halves is not counted.
    double work(const Shape&, Amount amount) const override
    {
        return 2.0 * 8 * 8 * steps * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        if (const qint64 weights = 8 * shape[define::chains]) {
            const Program program = session.build("mixedweights.cl", {{define::bits, 16}, shape});
            return prepareTally(session, program, "mixedWeights", shape, amount, -1, [&](cl_uint start) {
                return keptWeightsResult(weights, steps * amount.iterations, start);
            });
        }
        const Program program =
            session.build("mixedpeak.cl", {{define::scalar, "half"}, {define::bits, 16}, {define::width, 8}, shape});
        return prepareTally(session, program, "mixedPeak", shape, amount, -1,
                            [&](cl_uint start) { return mixedSumsResult(steps * amount.iterations, start); });
    }

private:
    static constexpr int steps = 8;
};

} // namespace

void addMixedPeak(Suite& suite)
{
    suite.add<MixedPeak>("fp16.mixed");
}

} // namespace clgauge::opencl

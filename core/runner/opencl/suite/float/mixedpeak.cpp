#include "core/runner/opencl/suite/shared/peak.h"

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
        return {shape(Shape::Use::Gpu, 128), shape(Shape::Use::Cpu, 8), shape(Shape::Use::Fallback, 1)};
    }

    // Widening the halves and changing their signs is not counted.
    double work(const Shape&, Amount amount) const override
    {
        return 2.0 * 8 * 8 * steps * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program =
            session.build("mixedpeak.cl", {{define::scalar, "half"}, {define::bits, 16}, {define::width, 8}, shape});
        return prepareTally(session, program, "mixedPeak", shape, amount, -1, [&](cl_uint start) {
            const qint64 oneToEight = 36;
            return steps * amount.iterations * (8 * start + oneToEight) * oneToEight;
        });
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

#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

class MixedPeak : public Peak
{
public:
    MixedPeak()
        : Peak(
            {"fp16.mixed", QT_TRANSLATE_NOOP("Benchmark", "fp16 with fp32 sums"),
             QT_TRANSLATE_NOOP(
                 "Benchmark", "Products of 16-bit numbers added up in 32 bits, as in mixed-precision neural networks."),
             Unit::gflops(), 1})
    {
    }

    Support support(const DeviceFacts& facts) const override { return Support::ofHalves(facts); }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize) {
            return Shape::inGroups({}, use, groupSize, {{"STEPS", steps}});
        };
        return {shape(Shape::Use::Gpu, 128), shape(Shape::Use::Cpu, 8), shape(Shape::Use::Fallback, 1)};
    }

    // Widening the halves and changing their signs is not counted.
    double work(const Shape&, Scale scale) const override
    {
        return 2.0 * 8 * 8 * steps * static_cast<double>(scale.size * scale.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("mixedpeak.cl", "-DSCALAR=half -DBITS=16 -DWIDTH=8 " + shape.options());
        return prepareTally(session, program, "mixedPeak", shape, scale, -1, [&](cl_uint start) {
            const qint64 oneToEight = 36;
            return steps * scale.iterations * (8 * start + oneToEight) * oneToEight;
        });
    }

private:
    static constexpr int steps = 8;
};

} // namespace

void addMixedPeak(Benchmarks& list)
{
    list.push_back(std::make_unique<MixedPeak>());
}

} // namespace clgauge::benchmarks

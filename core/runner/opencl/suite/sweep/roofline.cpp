#include "core/runner/opencl/suite/shared/pattern.h"

namespace clgauge::opencl {
namespace {

// A size is the bytes that are read, and as many are written.
class RooflinePoint : public Benchmark
{
public:
    explicit RooflinePoint(const TestInfo& test)
        : Benchmark(test)
        , m_flopsPerByte(static_cast<int>(metric::sweepPoint(test.id).value_or(1)))
    {
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int chains, int width) {
            return Shape::inGroups(SavedText(Phrase::ChainsOfFloats, chains, width), use, groupSize,
                                   {{define::chains, chains}, {define::width, width}});
        };
        return {shape(Shape::Use::Gpu, 256, 1, 4), shape(Shape::Use::Gpu, 256, 4, 4), shape(Shape::Use::Cpu, 1, 8, 8),
                shape(Shape::Use::Cpu, 1, 8, 16), shape(Shape::Use::Fallback, 32, 4, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 groupBytes = 4 * shape.groupSize * shape[define::chains] * shape[define::width];
        return Ladder::ofBytes(facts, 2 * groupBytes, 512 * mebibyte, 2);
    }

    double work(const Shape&, Amount amount) const override
    {
        return 2.0 * m_flopsPerByte * static_cast<double>(amount.size);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        std::vector<float> period;
        std::vector<float> expected;
        for (const cl_uint word : randomWords(7)) {
            period.push_back(static_cast<float>(word >> 9));
            expected.push_back(period.back() + static_cast<float>(4 * m_flopsPerByte));
        }
        const qint64 count = amount.size / 4;
        const QList<cl::Buffer> buffers = session.scratch({amount.size, amount.size});
        fillPeriodic(session, buffers[0], count, period);
        const Kernel kernel =
            session.kernel(session.build("roofline.cl", {{define::scalar, "float"}, shape}), "roofline",
                           {{count / shape[define::chains] / shape[define::width]}, {shape.groupSize}}, buffers[0],
                           buffers[1], cl_int{m_flopsPerByte}, cl_float{-1});
        return periodicJob(session, {kernel}, "target", buffers[1], count, expected);
    }

private:
    int m_flopsPerByte;
};

} // namespace

void addRoofline(Suite& suite)
{
    suite.add<RooflinePoint>("sweep.roofline");
}

} // namespace clgauge::opencl

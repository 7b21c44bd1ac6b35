#include "core/runner/opencl/suite/shared/pattern.h"

namespace clgauge::benchmarks {
namespace {

// A size is the bytes that are read, and as many are written.
class RooflinePoint : public Benchmark
{
public:
    explicit RooflinePoint(int flopsPerByte)
        : Benchmark({QStringLiteral("sweep.roofline.%1").arg(flopsPerByte), QT_TRANSLATE_NOOP("Benchmark", "Roofline"),
                     QT_TRANSLATE_NOOP("Benchmark", "The fp32 rate with ever more arithmetic for each byte moved. "
                                                    "Memory is the limit until the curve flattens."),
                     Unit::gflops(), 1})
        , m_flopsPerByte(flopsPerByte)
    {
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int chains, int width) {
            return Shape::inGroups(say(Phrase::ChainsOfFloats, chains, width), use, groupSize,
                                   {{"CHAINS", chains}, {"WIDTH", width}});
        };
        return {shape(Shape::Use::Gpu, 256, 1, 4), shape(Shape::Use::Gpu, 256, 4, 4), shape(Shape::Use::Cpu, 1, 8, 8),
                shape(Shape::Use::Cpu, 1, 8, 16), shape(Shape::Use::Fallback, 32, 4, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 groupBytes = 4 * shape.groupSize * shape["CHAINS"] * shape["WIDTH"];
        return Ladder::ofBytes(facts, 2 * groupBytes, 512 * mebibyte, 2);
    }

    double work(const Shape&, Scale scale) const override
    {
        return 2.0 * m_flopsPerByte * static_cast<double>(scale.size);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        std::vector<float> period;
        std::vector<float> expected;
        for (const cl_uint word : randomWords(7)) {
            period.push_back(static_cast<float>(word >> 9));
            expected.push_back(period.back() + static_cast<float>(4 * m_flopsPerByte));
        }
        const qint64 count = scale.size / 4;
        const QList<cl::Buffer> buffers = session.scratch({scale.size, scale.size});
        fillPeriodic(session, buffers[0], count, period);
        const Kernel kernel =
            session.kernel(session.build("roofline.cl", "-DSCALAR=float " + shape.options()), "roofline",
                           {{count / shape["CHAINS"] / shape["WIDTH"]}, {shape.groupSize}}, buffers[0], buffers[1],
                           cl_int{m_flopsPerByte}, cl_float{-1});
        return periodicJob(session, {kernel}, "target", buffers[1], count, expected);
    }

private:
    int m_flopsPerByte;
};

} // namespace

void addRoofline(Benchmarks& list)
{
    for (int flopsPerByte = 1; flopsPerByte <= 256; flopsPerByte *= 2)
        list.push_back(std::make_unique<RooflinePoint>(flopsPerByte));
}

} // namespace clgauge::benchmarks

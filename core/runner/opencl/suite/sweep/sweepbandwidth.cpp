#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::benchmarks {
namespace {

// A scale is the bytes in the working set, and the number of work-groups.
class BandwidthPoint : public SizeSweep
{
public:
    explicit BandwidthPoint(qint64 bytes)
        : SizeSweep(
            {"sweep.bandwidth", QT_TRANSLATE_NOOP("Benchmark", "Bandwidth by working set"),
             QT_TRANSLATE_NOOP("Benchmark",
                               "Reads the same data again and again. Each step down is a cache that it has outgrown."),
             Unit::gigabytesPerSecond(), 1},
            bytes)
    {
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int width) {
            return Shape::inGroups(QStringLiteral("uint%1").arg(width), use, groupSize,
                                   {{"WIDTH", width}, {"RUN", runBytes / (4 * width)}});
        };
        return {shape(Shape::Use::Gpu, 256, 4), shape(Shape::Use::Cpu, 1, 16), shape(Shape::Use::Fallback, 32, 4)};
    }

    Ladder ladder(const DeviceFacts&, const Shape&) const override
    {
        Ladder ladder{.rungs = {}, .preferredSize = bytes(), .requiredSize = bytes()};
        // A launch reads all of its working set.
        for (qint64 groups = 2; groups <= 4 * mebibyte; groups *= 2)
            ladder.rungs << Scale{std::min(bytes(), groups * runBytes), groups};
        return ladder;
    }

    double work(const Shape&, Scale scale) const override { return static_cast<double>(scale.iterations * runBytes); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const qint64 groups = scale.iterations;
        const qint64 words = scale.size / 4;
        const auto period = randomWords(6);
        const QList<cl::Buffer> buffers = session.scratch({scale.size, 4 * groups});
        fillPeriodic(session, buffers[0], words, period);
        const Kernel kernel = session.kernel(session.build("sweepbandwidth.cl", "-DSCALAR=uint " + shape.options()),
                                             "sweepBandwidth", {{groups * shape.groupSize}, {shape.groupSize}},
                                             buffers[0], buffers[1], static_cast<cl_uint>(words / shape["WIDTH"] - 1));

        // A run is part of a lap, or several laps.
        const PeriodicSums<cl_uint> sums(period);
        const qint64 stretch = std::min<qint64>(words, runBytes / 4);
        std::vector<cl_uint> runs;
        for (qint64 first = 0; first < words; first += stretch)
            runs.push_back(static_cast<cl_uint>(runBytes / 4 / stretch) * sums.over(first, stretch));
        return tallyJob(session, kernel, buffers[1], groups,
                        [runs](qint64 group) { return runs[group & (runs.size() - 1)]; });
    }

private:
    static constexpr int runBytes = 64 * kibibyte;
};

} // namespace

void addBandwidthSweep(Benchmarks& list)
{
    addSweepPoints<BandwidthPoint>(list, 512 * mebibyte);
}

} // namespace clgauge::benchmarks

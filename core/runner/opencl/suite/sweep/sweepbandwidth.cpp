#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::opencl {
namespace {

// An amount is the bytes in the working set, and the number of work-groups.
class BandwidthPoint : public SizeSweep
{
public:
    using SizeSweep::SizeSweep;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int width) {
            return Shape::inGroups(SavedText(QStringLiteral("uint%1").arg(width)), use, groupSize,
                                   {{define::width, width}, {define::run, runBytes / (4 * width)}});
        };
        return {shape(Shape::Use::Gpu, 256, 4), shape(Shape::Use::Cpu, 1, 16), shape(Shape::Use::Fallback, 32, 4)};
    }

    Ladder ladder(const DeviceFacts&, const Shape&) const override
    {
        Ladder ladder{.rungs = {}, .preferredSize = bytes(), .requiredSize = bytes()};
        // A launch reads all of its working set.
        for (qint64 groups = 2; groups <= 4 * mebibyte; groups *= 2)
            ladder.rungs << Amount{std::min(bytes(), groups * runBytes), groups};
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(amount.iterations * runBytes);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 groups = amount.iterations;
        const qint64 words = amount.size / 4;
        const auto period = randomWords(6);
        const QList<cl::Buffer> buffers = session.scratch({amount.size, 4 * groups});
        fillPeriodic(session, buffers[0], words, period);
        const Kernel kernel =
            session.kernel(session.build("sweepbandwidth.cl", {{define::scalar, "uint"}, shape}), "sweepBandwidth",
                           {{groups * shape.groupSize}, {shape.groupSize}}, buffers[0], buffers[1],
                           static_cast<cl_uint>(words / shape[define::width] - 1));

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

void addBandwidthPoints(Suite& suite)
{
    suite.add<BandwidthPoint>("sweep.bandwidth");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace define {
constexpr Define words{"WORDS"};
} // namespace define

namespace {

// A size is the number of bytes.
class Histogram : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 128 * kibibyte, gibibyte, {1});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        // With fewer, the global atomics set the pace, and their speed depends on where the bins happen to lie.
        constexpr int wordsPerItem = 64;
        constexpr int binCount = 256;
        const auto period = randomWords(1);
        const qint64 words = amount.size / 4;
        std::array<cl_uint, binCount> counts{};
        for (qint64 i = 0; i < patternPeriod; ++i) {
            for (int shift = 0; shift < 32; shift += 8)
                counts.at(period[i] >> shift & 0xFF) += words / patternPeriod + (i < words % patternPeriod ? 1 : 0);
        }

        const Program program = session.build("histogram.cl", {shape, {define::words, wordsPerItem}});
        const cl::Buffer data = session.scratch({amount.size}).first();
        const cl::Buffer bins = session.buffer(sizeof counts);
        fillPeriodic(session, data, words, period);
        const Kernel kernel =
            session.kernel(program, "histogram", {{words / wordsPerItem}, {shape.groupSize}}, data, bins);
        return {.reset = [=, &session] { session.write(bins, std::vector<cl_uint>(binCount)); },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int launches) {
                        expectEach("bins", session.read<cl_uint>(bins, binCount),
                                   [&](qint64 bin) { return launches * counts.at(bin); });
                    },
                .launchesPerCheck = 256};
    }
};

} // namespace

void addHistogram(Suite& suite)
{
    suite.add<Histogram>("workload.histogram");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace {

// A size is the number of work-items. An item is one random number.
class RandomPoints : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {4});
    }

    double work(const Shape&, Amount amount) const override { return 4.0 * draws * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const cl::Buffer hits = session.scratch({4 * amount.size}).first();
        const Kernel kernel = session.kernel(session.build("random.cl", {shape}), "randomPoints",
                                             {{amount.size}, {shape.groupSize}}, hits, streams, draws);
        std::vector<cl_uint> expected(streams);
        for (cl_uint stream = 0; stream < streams; ++stream)
            expected[stream] = hitsOf(stream);
        return repeatingJob<cl_uint>(
            session, kernel, "hits", hits, amount.size, streams,
            [expected](const auto& found) { expectEach("hits", found, [&](qint64 i) { return expected[i]; }); });
    }

private:
    static constexpr cl_uint streams = 8 * 127;
    static constexpr cl_uint draws = 16;

    static std::array<cl_uint, 4> philox(cl_uint counter, cl_uint key)
    {
        std::array<cl_uint, 4> x{counter};
        for (cl_uint round = 0; round < 10; ++round) {
            const quint64 first = quint64{0xD2511F53} * x[0];
            const quint64 second = quint64{0xCD9E8D57} * x[2];
            x = {static_cast<cl_uint>(second >> 32) ^ x[1] ^ (key + round * 0x9E3779B9), static_cast<cl_uint>(second),
                 static_cast<cl_uint>(first >> 32) ^ x[3] ^ (round * 0xBB67AE85), static_cast<cl_uint>(first)};
        }
        return x;
    }

    static cl_uint hitsOf(cl_uint stream)
    {
        const auto square = [](cl_uint number) { return (number >> 17) * (number >> 17); };
        cl_uint hits = 0;
        for (cl_uint draw = 0; draw < draws; ++draw) {
            const auto numbers = philox(draw, stream);
            for (const int x : {0, 2})
                hits += square(numbers.at(x)) + square(numbers.at(x + 1)) < 1U << 30 ? 1 : 0;
        }
        return hits;
    }
};

} // namespace

void addRandomPoints(Suite& suite)
{
    suite.add<RandomPoints>("workload.random");
}

} // namespace clgauge::opencl

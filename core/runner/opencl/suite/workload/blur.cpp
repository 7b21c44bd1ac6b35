#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace {

// A size is the number of pixels.
class Blur : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {5, 4});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 width = std::min<qint64>(amount.size / 2, 4096);
        const qint64 sourcePixels = amount.size + std::ssize(weights) * width;
        const auto period = randomWords(3);
        const QList<cl::Buffer> images = session.scratch({4 * sourcePixels, 4 * amount.size});
        fillPeriodic(session, images[0], sourcePixels, period);
        const Kernel kernel = session.kernel(session.build("blur.cl", {shape}), "blur",
                                             {{width, amount.size / width}, {shape.groupSize, 1}}, images[0], images[1],
                                             static_cast<cl_int>(width));
        return repeatingJob<cl_uint>(session, kernel, "pixels", images[1], amount.size, patternPeriod,
                                     [expected = blurred(period, width)](const auto& found) {
                                         expectEach("pixels", found, [&](qint64 i) { return expected[i]; });
                                     });
    }

private:
    // In sixteenths, so the kernel's floats are exact.
    static constexpr std::array<cl_uint, 5> weights{1, 4, 6, 4, 1};

    static std::vector<cl_uint> blurred(const std::vector<cl_uint>& period, qint64 width)
    {
        std::vector<cl_uint> pixels(patternPeriod);
        for (qint64 i = 0; i < patternPeriod; ++i) {
            for (int shift = 0; shift < 32; shift += 8) {
                cl_uint sum = 0;
                for (int tap = 0; tap < 25; ++tap) {
                    const cl_uint pixel = period[(i + tap / 5 * width + tap % 5) % patternPeriod];
                    sum += weights.at(tap / 5) * weights.at(tap % 5) * (pixel >> shift & 0xFF);
                }
                pixels[i] |= (sum + 128) / 256 << shift;
            }
        }
        return pixels;
    }
};

} // namespace

void addBlur(Suite& suite)
{
    suite.add<Blur>("workload.blur");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/periodicimage.h"
#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {

namespace {

// A size is the number of pixels that are made. The source has half as many again each way, and repeats six rows.
class Resample : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        // The image is kept out of the scratch buffers, so it counts double.
        Ladder ladder = Ladder::doubling(facts, 1024, 32 * mebibyte, {10, 10, 4});
        ladder.rungs.removeIf([&](Amount amount) {
            return sourceSide(std::max(widthOf(amount), amount.size / widthOf(amount))) > facts.maxImageSide;
        });
        return ladder;
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("resample.cl", {shape});
        const qint64 width = widthOf(amount);
        const qint64 height = amount.size / width;
        const std::vector<cl_uint> rows = randomWords(21, 6 * sourceSide(width));
        const cl::Memory image =
            periodicImage(session, {CL_RGBA, CL_UNORM_INT8}, 4, sourceSide(width), sourceSide(height), rows);
        const cl::Buffer pixels = session.scratch({4 * amount.size}).first();
        const Kernel kernel =
            session.kernel(program, "resample", {{width, height}, {shape.groupSize, 1}}, image, pixels);
        // OpenCL leaves a filter's precision open, but any has room for weights that are quarters.
        return repeatingJob<cl_uchar>(session, kernel, "channels", pixels, 4 * amount.size, 16 * width,
                                      [expected = filtered(rows, width)](const auto& found) {
                                          expectEach(
                                              "channels", found, [&](qint64 i) { return expected[i]; }, 2);
                                      });
    }

private:
    static qint64 widthOf(Amount amount) { return std::min<qint64>(amount.size / 4, 4096); }
    static qint64 sourceSide(qint64 side) { return side * 3 / 2 + 8; }

    // Two bilinear taps, a pixel apart, weigh three pixels. In eighths.
    static int weightOf(qint64 position, int tap) { return std::array{3, 4, 1}.at(position % 2 == 0 ? tap : 2 - tap); }

    static std::vector<double> filtered(const std::vector<cl_uint>& rows, qint64 width)
    {
        std::vector<double> channels(16 * width);
        for (qint64 i = 0; i < 4 * width; ++i) {
            const qint64 x = i % width;
            const qint64 y = i / width;
            for (int tap = 0; tap < 9; ++tap) {
                const cl_uint pixel = rows[(3 * y / 2 + tap / 3) % 6 * sourceSide(width) + 3 * x / 2 + tap % 3];
                for (int channel = 0; channel < 4; ++channel)
                    channels[4 * i + channel] +=
                        weightOf(y, tap / 3) * weightOf(x, tap % 3) * (pixel >> 8 * channel & 0xFF) / 64.0;
            }
        }
        return channels;
    }
};

} // namespace

void addResample(Suite& suite)
{
    suite.add<Resample>("workload.resample");
}

} // namespace clgauge::opencl

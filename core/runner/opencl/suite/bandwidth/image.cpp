#include "core/runner/opencl/suite/shared/periodicimage.h"

namespace clgauge::opencl {
namespace define {
constexpr Define strip{"STRIP"};
} // namespace define

namespace {

// An amount is the image's width and height.
class ImageRead : public Benchmark
{
public:
    using Benchmark::Benchmark;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int columns, int rows) {
            return Shape{SavedText(Phrase::GroupsOf, QStringLiteral("%1x%2").arg(columns).arg(rows)),
                         use,
                         columns * rows,
                         {{define::rows, rows}, {define::strip, stripWidth}}};
        };
        using enum Shape::Use;
        return {shape(Gpu, 32, 8), shape(Gpu, 8, 16), shape(Cpu, 1, 1), shape(Fallback, 8, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        Ladder ladder{.rungs = {{stripWidth, 2 * shape[define::rows]}}, .preferredSize = 4096};
        for (;;) {
            Amount next = ladder.rungs.last();
            (next.iterations < next.size ? next.iterations : next.size) *= 2;
            // The image is kept out of the scratch buffers, so it counts double.
            const qint64 bytes = bytesOf(next);
            if (next.size > facts.maxImageSide || bytes > gibibyte || !facts.fits({bytes, bytes}))
                return ladder;
            ladder.rungs << next;
        }
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(bytesOf(amount)); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("image.cl", {{define::scalar, "uint"}, {define::width, 4}, shape});
        const std::vector<cl_uint> period = randomWords(1);
        const cl::Memory image =
            periodicImage(session, {CL_RGBA, CL_UNSIGNED_INT32}, 16, amount.size, amount.iterations, period);

        const qint64 across = amount.size / stripWidth;
        const qint64 rows = shape[define::rows];
        const qint64 strips = across * amount.iterations / rows;
        const cl::Buffer tally = session.buffer(4 * strips);
        const Kernel kernel = session.kernel(program, "readImage", {{strips * shape.groupSize}, {shape.groupSize}},
                                             tally, image, static_cast<cl_int>(across));
        return tallyJob(session, kernel, tally, strips, [=, sums = PeriodicSums(period)](qint64 strip) {
            cl_uint sum = 0;
            for (qint64 y = strip / across * rows; y < (strip / across + 1) * rows; ++y)
                sum += sums.over(4 * (y * amount.size + strip % across * stripWidth), 4 * stripWidth);
            return sum;
        });
    }

private:
    static constexpr int stripWidth = 512;

    static qint64 bytesOf(Amount amount) { return 16 * amount.size * amount.iterations; }
};

} // namespace

void addImageRead(Suite& suite)
{
    suite.add<ImageRead>("bandwidth.image");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/pattern.h"

namespace clgauge::benchmarks {
namespace {

// A scale is the image's width and height.
class ImageRead : public Benchmark
{
public:
    ImageRead()
        : Benchmark({"bandwidth.image", QT_TRANSLATE_NOOP("Benchmark", "Image read"),
                     QT_TRANSLATE_NOOP("Benchmark", "How fast a kernel reads a large image through the texture units."),
                     Unit::gigabytesPerSecond(), 1})
    {
    }

    Support support(const DeviceFacts& facts) const override
    {
        return Support::ofFeature(facts, QT_TRANSLATE_NOOP("Saved", "Image support"), facts.hasImages);
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int columns, int rows) {
            return Shape{say(Phrase::GroupsOf, QStringLiteral("%1x%2").arg(columns).arg(rows)),
                         use,
                         columns * rows,
                         {{"ROWS", rows}, {"STRIP", stripWidth}}};
        };
        using enum Shape::Use;
        return {shape(Gpu, 32, 8), shape(Gpu, 8, 16), shape(Cpu, 1, 1), shape(Fallback, 8, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        Ladder ladder{.rungs = {{stripWidth, 2 * shape["ROWS"]}}, .preferredSize = 4096};
        for (;;) {
            Scale next = ladder.rungs.last();
            (next.iterations < next.size ? next.iterations : next.size) *= 2;
            // The image is kept out of the scratch buffers, so it counts double.
            const qint64 bytes = bytesOf(next);
            if (next.size > facts.maxImageSide || bytes > gibibyte || !facts.fits({bytes, bytes}))
                return ladder;
            ladder.rungs << next;
        }
    }

    double work(const Shape&, Scale scale) const override { return static_cast<double>(bytesOf(scale)); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("image.cl", "-DSCALAR=uint -DWIDTH=4 " + shape.options());
        const std::vector<cl_uint> period = randomWords(1);
        const cl::Image2D image = imageOf(session, scale, period);

        const qint64 across = scale.size / stripWidth;
        const qint64 rows = shape["ROWS"];
        const qint64 strips = across * scale.iterations / rows;
        const cl::Buffer tally = session.buffer(4 * strips);
        const Kernel kernel = session.kernel(program, "readImage", {{strips * shape.groupSize}, {shape.groupSize}},
                                             tally, image, static_cast<cl_int>(across));
        return tallyJob(session, kernel, tally, strips, [=, sums = PeriodicSums(period)](qint64 strip) {
            cl_uint sum = 0;
            for (qint64 y = strip / across * rows; y < (strip / across + 1) * rows; ++y)
                sum += sums.over(4 * (y * scale.size + strip % across * stripWidth), 4 * stripWidth);
            return sum;
        });
    }

private:
    static constexpr int stripWidth = 512;

    static qint64 bytesOf(Scale scale) { return 16 * scale.size * scale.iterations; }

    static cl::Image2D imageOf(Session& session, Scale scale, const std::vector<cl_uint>& period)
    {
        const cl::Buffer pixels = session.scratch({bytesOf(scale)}).first();
        fillPeriodic(session, pixels, bytesOf(scale) / 4, period);
        const auto width = static_cast<std::size_t>(scale.size);
        const auto height = static_cast<std::size_t>(scale.iterations);
        cl::Image2D image(session.context(), CL_MEM_READ_ONLY, {CL_RGBA, CL_UNSIGNED_INT32}, width, height);
        session.queue().enqueueCopyBufferToImage(pixels, image, 0, {0, 0, 0}, {width, height, 1});
        session.queue().finish();
        return image;
    }
};

} // namespace

void addImageRead(Benchmarks& list)
{
    list.push_back(std::make_unique<ImageRead>());
}

} // namespace clgauge::benchmarks

#include "core/runner/opencl/suite/shared/periodicimage.h"
#include "core/runner/problems/basics/memorywords.h"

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
                         {{define::rows, rows}, {define::strip, ImageStrips::width}}};
        };
        using enum Shape::Use;
        return {shape(Gpu, 32, 8), shape(Gpu, 8, 16), shape(Cpu, 1, 1), shape(Fallback, 8, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        return ImageStrips::ladder(facts, facts.maxImageSide, shape);
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(ImageStrips::bytesOf(amount));
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("image.cl", {{define::scalar, "uint"}, {define::width, 4}, shape});
        const ImageStrips strips(shape, amount);
        const cl::Memory image =
            periodicImage(session, {CL_RGBA, CL_UNSIGNED_INT32}, 16, amount.size, amount.iterations, strips.period);
        const cl::Buffer tally = session.buffer(4 * strips.count);
        const Kernel kernel =
            session.kernel(program, "readImage", {{strips.count * shape.groupSize}, {shape.groupSize}}, tally, image,
                           static_cast<cl_int>(strips.across));
        return tallyJob(session, kernel, tally, strips.count, strips);
    }
};

} // namespace

void addImageRead(Suite& suite)
{
    suite.add<ImageRead>("bandwidth.image");
}

} // namespace clgauge::opencl

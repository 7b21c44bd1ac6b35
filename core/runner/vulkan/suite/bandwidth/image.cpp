#include "core/runner/problems/basics/memorywords.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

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
                         {{define::rows, rows}, {Define("STRIP"), ImageStrips::width}}};
        };
        using enum Shape::Use;
        return {shape(Gpu, 32, 8), shape(Gpu, 8, 16), shape(Fallback, 32, 1)};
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
        const Program program = session.build("image.comp", shape);
        const ImageStrips strips(shape, amount);
        const QList<Buffer> buffers = session.scratch({ImageStrips::bytesOf(amount), 4 * strips.count});
        fillPeriodic(session, buffers[0], ImageStrips::bytesOf(amount) / 4, strips.period);
        const Image image = session.image(vk::Format::eR32G32B32A32Uint, amount.size, amount.iterations, buffers[0]);
        const Kernel kernel =
            session.kernel(program, strips.count, buffers[1], image, static_cast<quint32>(strips.across));
        return tallyJob(session, kernel, buffers[1], strips.count, strips);
    }
};

} // namespace

void addImageRead(Suite& suite)
{
    suite.add<ImageRead>("bandwidth.image");
}

} // namespace clgauge::vulkan

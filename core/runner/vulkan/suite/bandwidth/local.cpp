#include "core/runner/problems/basics/memorywords.h"
#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class LocalRead : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int width, int tileWords) {
            return Shape::inGroups(SavedText(Phrase::ByteReads, 4 * width), use, groupSize,
                                   {{define::width, width}, {define::tileWords, tileWords}}, 4 * tileWords);
        };
        using enum Shape::Use;
        return {shape(Gpu, 256, 4, 4096), shape(Gpu, 256, 1, 2048), shape(Fallback, 32, 4, 2048)};
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 4.0 * LocalTile::rows * shape[define::width] * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const LocalTile tile(shape, amount.iterations);
        const Buffer tally = session.scratch({4 * amount.size}).first();
        const Kernel kernel = session.kernel(session.build("local.comp", shape), amount.size / shape.groupSize, tally,
                                             session.upload(tile.words), static_cast<quint32>(amount.iterations));
        return tallyJob(session, kernel, tally, amount.size, tile);
    }
};

} // namespace

void addLocalRead(Suite& suite)
{
    suite.add<LocalRead>("bandwidth.local");
}

} // namespace clgauge::vulkan

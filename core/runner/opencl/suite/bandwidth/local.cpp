#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/peak.h"
#include "core/runner/problems/basics/memorywords.h"

namespace clgauge::opencl {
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
        return {shape(Gpu, 256, 4, 4096), shape(Gpu, 256, 1, 2048), shape(Cpu, 8, 16, 4096),
                shape(Fallback, 32, 4, 2048), shape(Fallback, 1, 4, 256)};
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 4.0 * LocalTile::rows * shape[define::width] * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("local.cl", {{define::scalar, "uint"}, shape});
        const LocalTile tile(shape, amount.iterations);
        const cl::Buffer tally = session.buffer(4 * amount.size);
        const Kernel kernel = session.kernel(program, "readLocal", {{amount.size}, {shape.groupSize}}, tally,
                                             static_cast<cl_int>(amount.iterations), session.upload(tile.words));
        return tallyJob(session, kernel, tally, amount.size, tile);
    }
};

} // namespace

void addLocalRead(Suite& suite)
{
    suite.add<LocalRead>("bandwidth.local");
}

} // namespace clgauge::opencl

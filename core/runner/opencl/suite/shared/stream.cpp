#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::opencl {
namespace define {
constexpr Define streams{"STREAMS"};
} // namespace define

Stream::Stream(TestInfo info, Traffic traffic)
    : Benchmark(std::move(info))
    , m_traffic(traffic)
{
}

QList<Shape> Stream::shapes(const DeviceFacts&) const
{
    const auto shape = [this](Shape::Use use, int groupSize, int vectorBytes, int itemBytes) {
        const int width = m_traffic.width > 0 ? m_traffic.width : vectorBytes / m_traffic.scalarBytes;
        const int streams = groupSize == 1 ? 8 / m_traffic.buffers : 1;
        return Shape::inGroups(SavedText(Phrase::BytesAnItem, itemBytes), use, groupSize,
                               {{define::width, width},
                                {define::run, itemBytes / (width * m_traffic.scalarBytes)},
                                {define::streams, streams}});
    };
    using enum Shape::Use;
    const int shortRun = m_traffic.sums ? 128 : 16;
    // Even where no loop is unrolled, that stays below the 65,535 iterations at which llvmpipe ends them.
    const int longRun = m_traffic.width == 1 ? 128 * kibibyte : 256 * kibibyte;
    return {shape(Gpu, 256, 16, shortRun), shape(Gpu, 256, 16, 4 * shortRun), shape(Cpu, 1, 64, longRun),
            shape(Fallback, 32, 16, 4 * shortRun)};
}

Ladder Stream::ladder(const DeviceFacts& facts, const Shape& shape) const
{
    return Ladder::ofBytes(facts, 2 * elementsPerGroup(shape) * m_traffic.scalarBytes, 4 * gibibyte / m_traffic.buffers,
                           m_traffic.buffers);
}

double Stream::work(const Shape&, Amount amount) const
{
    return static_cast<double>(amount.size * m_traffic.accesses);
}

qint64 Stream::elementsPerGroup(const Shape& shape)
{
    return qint64{shape.groupSize} * shape[define::run] * shape[define::width];
}

qint64 Stream::groups(const Shape& shape, Amount amount) const
{
    return amount.size / m_traffic.scalarBytes / elementsPerGroup(shape);
}

Range Stream::range(const Shape& shape, Amount amount) const
{
    return {{groups(shape, amount) * shape.groupSize}, {shape.groupSize}};
}

} // namespace clgauge::opencl

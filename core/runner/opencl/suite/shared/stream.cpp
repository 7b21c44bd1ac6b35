#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::opencl {
namespace define {
constexpr Define streams{"STREAMS"};
} // namespace define

QList<Shape> Stream::shapes(const DeviceFacts&) const
{
    const auto shape = [this](Shape::Use use, int groupSize, int vectorBytes, int itemBytes) {
        const int width = traffic().width > 0 ? traffic().width : vectorBytes / traffic().scalarBytes;
        const int streams = groupSize == 1 ? 8 / traffic().buffers : 1;
        return Shape::inGroups(SavedText(Phrase::BytesAnItem, itemBytes), use, groupSize,
                               {{define::width, width},
                                {define::run, itemBytes / (width * traffic().scalarBytes)},
                                {define::streams, streams}});
    };
    using enum Shape::Use;
    const int shortRun = traffic().sums ? 128 : 16;
    // Even where no loop is unrolled, that stays below the 65,535 iterations at which llvmpipe ends them.
    const int longRun = traffic().width == 1 ? 128 * kibibyte : 256 * kibibyte;
    return {shape(Gpu, 256, 16, shortRun), shape(Gpu, 256, 16, 4 * shortRun), shape(Cpu, 1, 64, longRun),
            shape(Fallback, 32, 16, 4 * shortRun)};
}

} // namespace clgauge::opencl

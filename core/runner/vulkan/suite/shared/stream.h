#pragma once

#include "core/runner/problems/kinds/stream.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {

class Stream : public problems::Stream<Session>
{
public:
    using problems::Stream<Session>::Stream;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const int width = traffic().width > 0 ? traffic().width : 16 / traffic().scalarBytes;
        const auto shape = [&](Shape::Use use, int groupSize, int itemBytes) {
            return Shape::inGroups(SavedText(Phrase::BytesAnItem, itemBytes), use, groupSize,
                                   {{define::width, width}, {define::run, itemBytes / width / traffic().scalarBytes}});
        };
        using enum Shape::Use;
        const int shortRun = traffic().sums ? 128 : 16;
        return {shape(Gpu, 256, shortRun), shape(Gpu, 256, 4 * shortRun), shape(Fallback, 64, 64)};
    }
};

} // namespace clgauge::vulkan

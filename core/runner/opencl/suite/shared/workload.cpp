#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::benchmarks {

QList<Shape> Workload::shapes(const DeviceFacts&) const
{
    return {Shape::inGroups({}, Shape::Use::Anywhere, 256), Shape::inGroups({}, Shape::Use::Fallback, 32)};
}

Ladder Workload::doubling(const DeviceFacts& facts, qint64 first, qint64 last, const QList<qint64>& itemBytes)
{
    Ladder ladder{.rungs = {{first}}};
    for (qint64 size = 2 * first; size <= last; size *= 2) {
        QList<qint64> bytes = itemBytes;
        for (qint64& each : bytes)
            each *= size;
        if (facts.fits(bytes))
            ladder.rungs << Scale{size};
    }
    return ladder;
}

} // namespace clgauge::benchmarks

#include "core/runner/harness/ladder.h"

namespace clgauge::harness {

Ladder Ladder::doubling(const DeviceLimits& limits, qint64 first, qint64 last, const QList<qint64>& itemBytes)
{
    Ladder ladder{.rungs = {{first}}};
    for (qint64 size = 2 * first; size <= last; size *= 2) {
        QList<qint64> bytes = itemBytes;
        for (qint64& each : bytes)
            each *= size;
        if (limits.fits(bytes))
            ladder.rungs << Amount{size};
    }
    return ladder;
}

Ladder Ladder::ofBytes(const DeviceLimits& limits, qint64 first, qint64 last, int buffers)
{
    Ladder ladder = doubling(limits, first, last, QList<qint64>(buffers, 1));
    ladder.preferredSize = 128 * mebibyte;
    return ladder;
}

} // namespace clgauge::harness

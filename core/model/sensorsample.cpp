#include "core/model/sensorsample.h"

namespace clgauge {

PcieLink linkUnderLoad(const QList<SensorSample>& samples, double ratedClockMhz)
{
    constexpr int enough = 3;
    int count = 0;
    PcieLink best;
    for (const SensorSample& sample : samples) {
        if (!sample.link.isKnown())
            continue;
        count += sample.isUnderLoad(ratedClockMhz) ? 1 : 0;
        best = {std::max(best.generation, sample.link.generation), std::max(best.width, sample.link.width)};
    }
    return count >= enough ? best : PcieLink();
}

} // namespace clgauge

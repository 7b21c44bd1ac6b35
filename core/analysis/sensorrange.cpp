#include "core/analysis/sensorrange.h"

#include <algorithm>
#include <cmath>

namespace clgauge {

std::optional<SensorRange> SensorRange::of(const QList<SensorSample>& samples, SensorField field)
{
    std::optional<SensorRange> range;
    qsizetype count = 0;
    for (const SensorSample& sample : samples) {
        if (const auto& value = sample.*field) {
            const SensorRange old = range.value_or(SensorRange{*value, 0, *value});
            range = {std::min(old.lowest, *value), std::lerp(old.mean, *value, 1.0 / ++count),
                     std::max(old.highest, *value)};
        }
    }
    return range;
}

} // namespace clgauge

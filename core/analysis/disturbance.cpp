#include "core/analysis/disturbance.h"

#include <QCoreApplication>

namespace clgauge {

Disturbance disturbanceOf(const QList<SensorSample>& samples)
{
    const auto share = [&](const auto& isAffected) {
        constexpr double stray = 0.01;
        const auto count = static_cast<double>(std::ranges::count_if(samples, isAffected));
        return count > stray * samples.size() ? count / samples.size() : 0;
    };
    Disturbance disturbance{.throttled = share([](const SensorSample& sample) { return !sample.throttles.isEmpty(); }),
                            .otherLoad = share(&SensorSample::otherLoad)};
    if (disturbance.throttled == 0)
        return disturbance;
    for (const Throttle cause : everyValueOf<Throttle>()) {
        if (std::ranges::any_of(samples, [&](const SensorSample& sample) { return sample.throttles.contains(cause); }))
            disturbance.causes << cause;
    }
    return disturbance;
}

QString displayName(Throttle throttle)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Throttle", "power limit"), QT_TRANSLATE_NOOP("Throttle", "heat"),
                               QT_TRANSLATE_NOOP("Throttle", "other cause")};
    return QCoreApplication::translate("Throttle", names.at(static_cast<std::size_t>(throttle)));
}

} // namespace clgauge

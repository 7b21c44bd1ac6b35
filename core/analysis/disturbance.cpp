#include "core/analysis/disturbance.h"

#include "core/analysis/handicap.h"

#include <QCoreApplication>

namespace clgauge {

QList<SensorSample> samplesWithoutUsualLimit(const Run& run)
{
    const Board& board = run.system.board;
    QList<SensorSample> samples = run.sensors;
    if (board.powerLimitWatts >= board.defaultPowerLimitWatts && run.system.powerSource != PowerSource::Battery) {
        for (SensorSample& sample : samples)
            sample.throttles.removeAll(Throttle::Power);
    }
    return samples;
}

Disturbance disturbanceOf(const Run& run)
{
    const QList<SensorSample> samples = samplesWithoutUsualLimit(run);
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

QList<Neighbour> inTheWay(const QList<Neighbour>& neighbours, const DeviceDescription& device)
{
    QMap<QString, Neighbour> byName;
    Neighbour all;
    for (const Neighbour& each : neighbours) {
        for (Neighbour* sum : {&byName[each.name], &all})
            *sum = {each.name, sum->cardShare + each.cardShare, sum->cardBytes + each.cardBytes,
                    sum->hostShare + each.hostShare};
    }
    const bool isCardShared = all.cardShare >= 0.03;
    const bool isMemoryFull = leavesTooLittleMemory(all.cardBytes, device);
    const bool isHostBusy = all.hostShare >= (device.type == DeviceType::Cpu ? 0.15 : 0.5);

    constexpr double worthNaming = 0.1;
    QList<Neighbour> named = byName.values();
    for (Neighbour& each : named) {
        if (!isCardShared || each.cardShare < worthNaming * all.cardShare)
            each.cardShare = 0;
        if (!isMemoryFull || static_cast<double>(each.cardBytes) < worthNaming * static_cast<double>(all.cardBytes))
            each.cardBytes = 0;
        if (!isHostBusy || each.hostShare < worthNaming * all.hostShare)
            each.hostShare = 0;
    }
    const auto weight = [](const Neighbour& each) {
        return std::tuple(each.cardShare, each.cardBytes, each.hostShare);
    };
    named.removeIf([&](const Neighbour& each) { return weight(each) == weight({}); });
    std::ranges::stable_sort(named, std::greater(), weight);
    return named;
}

QString displayName(Throttle throttle)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Analysis", "power limit"), QT_TRANSLATE_NOOP("Analysis", "heat"),
                               QT_TRANSLATE_NOOP("Analysis", "other cause")};
    return QCoreApplication::translate("Analysis", names.at(static_cast<std::size_t>(throttle)));
}

} // namespace clgauge

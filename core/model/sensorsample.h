#pragma once

#include "core/model/enumnames.h"

#include <QJsonObject>
#include <QList>

namespace clgauge {

enum class Throttle { Power, Thermal, Other };

constexpr auto enumNames(Throttle)
{
    return std::array{"power", "thermal", "other"};
}

struct SensorSample {
    double seconds = 0; // Since the run began.
    std::optional<double> clockMhz;
    std::optional<double> celsius;
    std::optional<double> watts;
    QList<Throttle> throttles;
    bool otherLoad = false; // Another program was using the device.
    QJsonObject unknown;
};

} // namespace clgauge

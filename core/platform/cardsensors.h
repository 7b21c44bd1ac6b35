#pragma once

#include "core/model/device.h"
#include "core/model/sensorsample.h"
#include "core/model/system.h"

#include <memory>

namespace clgauge {

// What the system, rather than a compute API, knows of a graphics card.
class CardSensors
{
public:
    CardSensors() = default;
    virtual ~CardSensors() = default;
    Q_DISABLE_COPY_MOVE(CardSensors)

    virtual Board board() const = 0;
    // `seconds` is any steady clock, for what has to be derived from counters. Missing sensors are left empty.
    virtual SensorSample sample(double seconds) = 0;
};

// Less than this share of a device's time does not count as another program's load.
inline constexpr double otherLoadShare = 0.1;

namespace platform {

// As the system's own drivers show the card. Null if there is none at that address. `root` goes before system paths.
std::unique_ptr<CardSensors> openSensors(const QString& pciAddress, const QString& root = {});

// 0 if the system does not know.
int pciDeviceIdOf(const Device& device, const QString& root = {});

// A compositor or clgauge's own window. Waiting for the card behind our kernels, they look busy on it.
bool drawsTheDesktop(qint64 pid, const QString& root = {});

} // namespace platform
} // namespace clgauge

#pragma once

#include "core/model/sensorsample.h"
#include "core/model/system.h"

#include <memory>

namespace clgauge {

// The most that a card's clocks and bus allow. Numbers are 0 where unknown.
struct CardLimits {
    double clockMhz = 0;
    double memoryGigabytesPerSecond = 0;
};

// What the system, rather than a compute API, knows of a graphics card.
class CardSensors
{
public:
    CardSensors() = default;
    virtual ~CardSensors() = default;
    Q_DISABLE_COPY_MOVE(CardSensors)

    virtual Board board() const = 0;
    virtual CardLimits limits() const = 0;
    // `seconds` is any steady clock, for what has to be derived from counters. Missing sensors are left empty.
    virtual SensorSample sample(double seconds) = 0;
};

// Less than this share of a device's time does not count as another program's load.
inline constexpr double otherLoadShare = 0.1;

namespace platform {

// As the system's own drivers show the card. Null if there is none at that address. `root` goes before system paths.
std::unique_ptr<CardSensors> openSensors(const QString& pciAddress, const QString& root = {});

} // namespace platform
} // namespace clgauge

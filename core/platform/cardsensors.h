#pragma once

#include "core/model/device.h"
#include "core/model/sensorsample.h"
#include "core/model/system.h"

#include <memory>

namespace clgauge {

// The most that a card's clocks and bus allow. Numbers are 0 where unknown.
struct CardLimits {
    double clockMhz = 0;
    double memoryGigabytesPerSecond = 0;
};

// What the system, rather than OpenCL, knows of a graphics card.
class Card
{
public:
    Card() = default;
    virtual ~Card() = default;
    Q_DISABLE_COPY_MOVE(Card)

    virtual Board board() const = 0;
    virtual CardLimits limits() const = 0;
    // `seconds` is any steady clock, for what has to be derived from counters. Missing sensors are left empty.
    virtual SensorSample sample(double seconds) = 0;
};

// Less than this share of a device's time, as a desktop takes, does not count as another program's load.
inline constexpr double otherLoadShare = 0.1;

// Null for a device that is no card, or that cannot be matched with one.
std::unique_ptr<Card> findCard(const Device& device);

} // namespace clgauge

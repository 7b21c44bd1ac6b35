#pragma once

#include "core/model/devicedescription.h"
#include "core/model/neighbour.h"
#include "core/model/sensorsample.h"
#include "core/model/stability.h"
#include "core/model/system.h"

#include <memory>

namespace clgauge {

// What other programs take of a card. The desktop's drawing is no load, but its memory counts.
struct CardUse {
    double share = 0; // Of the card's time.
    qint64 bytes = 0;
    QList<Neighbour> programs; // As far as they can be seen.
};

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

    // Only the clocks, the temperature and the throttling, which are quick to read.
    virtual SensorSample glance() const = 0;

    // The load is that of the last sample.
    virtual CardUse useByOthers() const = 0;

    // The share of its time in which the card has lately worked, for anybody.
    virtual std::optional<double> busyShare() const = 0;

    // Of the card's own memory.
    virtual std::optional<qint64> freeBytes() const = 0;
    // Xid events are counted from the first call on.
    virtual CardCounters counters() = 0;
};

// From this share of a device's time on, a sensor sample is marked as having another program's load.
inline constexpr double otherLoadShare = 0.1;

namespace platform {

// As the system's own drivers show the card. Null if there is none at that address. `root` goes before system paths.
std::unique_ptr<CardSensors> openSensors(const QString& pciAddress, const QString& root = {});

// Adds what does not change while the machine runs: names, versions, and what the kernel tells of the hardware. That
// loads the system's libdrm, so the driver, which may bring a newer one, must have been loaded before.
void describeCard(Board& board, const DeviceDescription& device, const QString& root = {});

// 0 if the system does not know.
int pciDeviceIdOf(const DeviceDescription& device, const QString& root = {});

} // namespace platform
} // namespace clgauge

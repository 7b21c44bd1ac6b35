#pragma once

#include "core/drivers/driversource.h"
#include "core/engine/runnerprocess.h"

namespace clgauge {

enum class DriverState {
    Pending,
    Working,
    NoDevice, // A platform, but nothing on it.
    NoPlatform, // The library is missing, does not load, or declines.
    BadIcd,
    Crashed,
    TimedOut,
};

// What came of loading a driver.
struct DriverListing {
    DriverSource source;
    DriverState state = DriverState::Pending;
    protocol::Devices found;
    std::optional<Ending> ending;
    QString output;
};

inline constexpr std::chrono::seconds defaultListingTimeout{20};

// Blocks. One driver is loaded alone; several are loaded together as other programs would, and the first stands as the
// listing's source.
DriverListing listDrivers(const QList<DriverSource>& sources, std::chrono::milliseconds timeout,
                          const std::stop_token& stop);

} // namespace clgauge

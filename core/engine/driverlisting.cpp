#include "core/engine/driverlisting.h"

#include "core/drivers/driverisolation.h"
#include "core/model/error.h"

namespace clgauge {
namespace {

DriverState stateOf(const protocol::Devices& found)
{
    if (!found.devices.isEmpty())
        return DriverState::Working;
    return found.platforms.isEmpty() ? DriverState::NoPlatform : DriverState::NoDevice;
}

} // namespace

DriverListing listDrivers(const QList<DriverSource>& sources, std::chrono::milliseconds timeout,
                          const std::stop_token& stop)
{
    DriverListing listing{sources.first()};
    if (listing.source.library.isEmpty()) {
        listing.state = DriverState::BadIcd;
        return listing;
    }
    try {
        const DriverIsolation isolation(sources);
        RunnerProcess runner(isolation.environment(), stop);
        runner.send(
            protocol::ListDevices{sources.size() == 1 ? listing.source.library : QString(), listing.source.api});
        const auto event = runner.next(QDeadlineTimer(timeout));
        if (const auto* found = std::get_if<protocol::Devices>(std::get_if<protocol::Reply>(&event))) {
            listing.found = *found;
            listing.state = stateOf(*found);
        } else {
            const auto* ending = std::get_if<Ending>(&event);
            listing.ending = ending ? *ending : Ending{};
            const bool timedOut = listing.ending->cause == Ending::Cause::TimedOut;
            listing.state = timedOut ? DriverState::TimedOut : DriverState::Crashed;
        }
        listing.output = runner.takeOutput();
    } catch (const Error& error) {
        listing.state = DriverState::Crashed;
        listing.ending = Ending{Ending::Cause::FailedToStart};
        listing.output = error.message();
    }
    return listing;
}

} // namespace clgauge

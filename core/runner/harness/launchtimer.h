#pragma once

#include "core/platform/hostload.h"
#include "core/runner/harness/backend.h"

namespace clgauge::harness {

struct Timing {
    double seconds = 0;
    double lateSeconds = 0; // So much of that may be the host's doing: our threads waited for a core, or slept.

    double lateShare() const { return lateSeconds / seconds; }
    bool isLate() const { return lateShare() > 0.01; }
};

// How much sooner work of this duration could have ended, had no thread waited for a core.
double secondsLost(const QList<platform::ThreadClocks::Times>& before,
                   const QList<platform::ThreadClocks::Times>& after, double seconds);

// Times the same launches again and again.
//
// A thread that waits in the driver spins, so a busy host takes its core away, and it sees the end of the work late.
// One that has slept is let in at once. So after a late sample this sleeps until just before the end, and then polls.
class LaunchTimer
{
public:
    LaunchTimer(Backend& backend, bool mayPoll);

    Timing time(const std::function<void()>& launch);

private:
    // Returns what to add to the threads' waits: naps that may have hidden the end, less waits that hid nothing.
    double pollUntilFinished(const Stopwatch& stopwatch);
    double napAt(double seconds) const;

    Backend& m_backend;
    bool m_mayPoll;
    bool m_isPolling = false;
    platform::ThreadClocks m_threads;
    std::optional<double> m_shortest; // Of the samples whose end was seen closely.
    double m_longest = 0;
};

} // namespace clgauge::harness

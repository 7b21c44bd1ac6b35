#include "core/runner/harness/launchtimer.h"

#include <thread>

namespace clgauge::harness {
namespace {

constexpr double shortNapSeconds = 100e-6;

// A nap ends that late even on an idle host.
constexpr double napOverrunSeconds = 60e-6;
constexpr double wakeEarlySeconds = 300e-6;

} // namespace

double secondsLost(const QList<platform::ThreadClocks::Times>& before,
                   const QList<platform::ThreadClocks::Times>& after, double seconds)
{
    double running = 0;
    double waiting = 0;
    double longestWait = 0;
    for (qsizetype i = 0; i < before.size(); ++i) {
        const double wait = std::max(0.0, after[i].waiting - before[i].waiting);
        running += std::max(0.0, after[i].running - before[i].running);
        waiting += wait;
        longestWait = std::max(longestWait, wait);
    }
    // Threads that hand work to each other lose the sum of their waits. Those that work side by side wait at once.
    const double sideBySide = std::max(1.0, (running + waiting) / seconds);
    return std::max(longestWait, waiting / sideBySide);
}

LaunchTimer::LaunchTimer(Backend& backend, bool mayPoll)
    : m_backend(backend)
    , m_mayPoll(mayPoll)
{
}

Timing LaunchTimer::time(const std::function<void()>& launch)
{
    const auto before = m_threads.read();
    const Stopwatch stopwatch;
    launch();
    const double correction = m_isPolling && m_backend.answersPolls ? pollUntilFinished(stopwatch) : 0;
    m_backend.finish();
    Timing timing{std::max(stopwatch.seconds(), 1e-9)};
    const double lost = secondsLost(before, m_threads.read(), timing.seconds) + correction;
    timing.lateSeconds = std::clamp(lost, 0.0, 0.999 * timing.seconds);

    m_longest = std::max(m_longest, timing.seconds);
    m_isPolling = m_isPolling || (m_mayPoll && timing.isLate());
    return timing;
}

double LaunchTimer::pollUntilFinished(const Stopwatch& stopwatch)
{
    if (m_backend.hasFinished())
        return 0;
    const double waitedAtStart = platform::ThreadClocks::ownWaiting();
    double waitedWhileBusy = 0;
    double lastSeenBusy = stopwatch.seconds();
    while (lastSeenBusy < 4 * m_longest + 0.1) {
        const double nap = napAt(stopwatch.seconds());
        std::this_thread::sleep_for(std::chrono::duration<double>(nap));
        const double waited = platform::ThreadClocks::ownWaiting() - waitedAtStart;
        const double now = stopwatch.seconds();
        if (!m_backend.hasFinished()) {
            waitedWhileBusy = waited;
            lastSeenBusy = now;
            continue;
        }
        if (now - lastSeenBusy < wakeEarlySeconds)
            m_shortest = std::min(m_shortest.value_or(now), lastSeenBusy);
        else if (nap > shortNapSeconds)
            m_shortest.reset();
        return (nap > 0 ? nap + napOverrunSeconds : 0) - waitedWhileBusy;
    }
    m_backend.answersPolls = false;
    return lastSeenBusy;
}

double LaunchTimer::napAt(double seconds) const
{
    if (!m_shortest)
        return shortNapSeconds;
    const double margin = wakeEarlySeconds + 0.01 * *m_shortest;
    if (seconds > *m_shortest + margin)
        return shortNapSeconds;
    const double untilWaking = *m_shortest - margin - seconds;
    return untilWaking > shortNapSeconds ? untilWaking : 0;
}

} // namespace clgauge::harness

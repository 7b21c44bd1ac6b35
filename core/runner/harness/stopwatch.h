#pragma once

#include <chrono>

namespace clgauge::harness {

// On the host's monotonic clock. No benchmark has one: only the harness times.
class Stopwatch
{
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_start = Clock::now();
};

} // namespace clgauge::harness

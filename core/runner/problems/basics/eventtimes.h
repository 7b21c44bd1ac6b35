#pragma once

#include "core/runner/harness/failure.h"

#include <chrono>

namespace clgauge::problems {

// A command's times on the device's clock, in nanoseconds. What the driver does not write stays 0.
struct EventTimes {
    quint64 queued = 0;
    quint64 start = 0;
    quint64 end = 0;
};

// Believes the times of launches that were made one after the other only as far as the host's clock agrees.
class EventTimesJudge
{
public:
    EventTimesJudge(quint64 tickNanoseconds, std::chrono::nanoseconds timeSuspended);

    // The median seconds from queued to start. Throws a Failure with the raw times if they cannot be true.
    double dispatchSeconds(QList<EventTimes> launches, double hostSeconds);

private:
    void joinClocks(QList<EventTimes>& launches, double hostSeconds) const;
    bool isMadeUp(const EventTimes& times) const;
    SavedText objection(const QList<EventTimes>& launches, double hostSeconds);

    quint64 m_tick;
    quint64 m_suspended;
    int m_slowInARow = 0;
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// A command's times on the device's clock, in nanoseconds. What the driver does not write stays 0.
struct EventTimes {
    cl_ulong queued = 0;
    cl_ulong start = 0;
    cl_ulong end = 0;

    static EventTimes of(const cl::Event& event);
};

// Believes the times of launches that were made one after the other only as far as the host's clock agrees.
class EventTimesJudge
{
public:
    EventTimesJudge(cl_ulong tickNanoseconds, std::chrono::nanoseconds timeSuspended);

    // The median seconds from queued to start. Throws a Failure with the raw times if they cannot be true.
    double dispatchSeconds(QList<EventTimes> launches, double hostSeconds);

private:
    void joinClocks(QList<EventTimes>& launches, double hostSeconds) const;
    bool isMadeUp(const EventTimes& times) const;
    SavedText objection(const QList<EventTimes>& launches, double hostSeconds);

    cl_ulong m_tick;
    cl_ulong m_suspended;
    int m_slowInARow = 0;
};

} // namespace clgauge::opencl

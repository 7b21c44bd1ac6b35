#pragma once

#include "core/engine/devicerunner.h"

namespace clgauge {

// One test, taken once.
struct Take {
    Reading reading;
    Exchange exchange; // The last, if it took several runners.

    bool wasStopped() const { return reading.status == Status::Cancelled && reading.note.isEmpty(); }
};

// Gets readings out of a device's runner, and turns whatever becomes of that runner into a reading.
class Taker
{
public:
    explicit Taker(DeviceRunner& runner);

    // Asks again after a pause of the machine, or after optional work that ended the runner. `request` is called each
    // time.
    Take take(const std::function<protocol::Measure()>& request, const DeviceRunner::ProgressListener& onProgress = {});

    DeviceRunner& runner() const { return m_runner; }

private:
    Reading readingOf(const Exchange& exchange) const;

    DeviceRunner& m_runner;
    QStringList m_avoidedKeys;
};

// The driver promised nothing of a feature that it does not advertise, so even a crash only means "unsupported".
void excuseUnadvertised(Take& take);

} // namespace clgauge

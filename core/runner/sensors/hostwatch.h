#pragma once

#include "core/model/conditions.h"
#include "core/platform/hostload.h"

#include <QElapsedTimer>

namespace clgauge {

// Follows what other programs, and a hypervisor, take of the host's cores.
class HostWatch
{
public:
    HostWatch();

    void beginReading();

    // Fills in the host's part, for the reading that has just ended.
    void describe(Conditions& conditions) const;

private:
    platform::HostTimes m_earlier;
    platform::HostTimes m_later;
    QElapsedTimer m_sinceLater;
};

} // namespace clgauge

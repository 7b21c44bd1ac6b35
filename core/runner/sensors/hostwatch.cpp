#include "core/runner/sensors/hostwatch.h"

namespace clgauge {

HostWatch::HostWatch()
    : m_earlier(platform::readHostTimes())
    , m_later(m_earlier)
{
    m_sinceLater.start();
}

void HostWatch::beginReading()
{
    // The system counts in hundredths of a second, so a share must reach further back than a short reading.
    if (!m_sinceLater.hasExpired(200))
        return;
    m_earlier = std::exchange(m_later, platform::readHostTimes());
    m_sinceLater.start();
}

void HostWatch::describe(Conditions& conditions) const
{
    const platform::HostTimes now = platform::readHostTimes();
    const platform::HostTimes& then = m_sinceLater.hasExpired(200) ? m_later : m_earlier;
    if (const double all = now.all - then.all; all > 0) {
        conditions.hostLoad = savedShare((now.ofOthers - then.ofOthers) / all);
        conditions.stolenShare = savedShare((now.stolen - then.stolen) / all);
    }
}

} // namespace clgauge

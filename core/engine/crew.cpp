#include "core/engine/crew.h"

#include "core/platform/machine.h"

#include <QThread>
#include <QThreadPool>
#include <atomic>

namespace clgauge {
namespace {

int runnersWithRoom(const Device& device)
{
    constexpr qint64 mostRunners = 16;
    // A context takes up to half of this on a card, and a compiler as much on the host.
    constexpr qint64 bytesPerRunner = qint64{1} << 30;
    const qint64 room = std::min(device.description.memoryBytes, platform::physicalMemoryBytes() / 2) / bytesPerRunner;
    return static_cast<int>(std::min({qint64{QThread::idealThreadCount()}, mostRunners, room}));
}

} // namespace

Crew::Crew(DeviceRunner& own, qsizetype mostRunners)
    : m_own(own)
    , m_size(static_cast<int>(std::min<qsizetype>(runnersWithRoom(own.device()), mostRunners)))
{
}

bool Crew::work(const QList<Job>& jobs) const
{
    // The sensors of the run's own runner would take the others for another program.
    m_own.dismiss();
    std::atomic<qsizetype> next = 0;
    std::atomic<bool> hasLostOne = false;
    QThreadPool pool;
    for (int member = 0; member < m_size; ++member) {
        pool.start([&] {
            DeviceRunner runner(m_own.device(), m_own.timeout(), m_own.stop());
            for (qsizetype job = next++; job < jobs.size(); job = next++) {
                jobs[job](runner);
                if (!runner.isStarted()) {
                    hasLostOne = true;
                    return;
                }
            }
        });
    }
    pool.waitForDone();
    return !hasLostOne;
}

} // namespace clgauge

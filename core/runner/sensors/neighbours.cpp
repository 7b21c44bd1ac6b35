#include "core/runner/sensors/neighbours.h"

#include "core/platform/hostload.h"

#include <QElapsedTimer>
#include <QThread>

namespace clgauge {

QList<Neighbour> findNeighbours(CardSensors* card)
{
    QElapsedTimer clock;
    clock.start();
    const auto lookAtCard = [&] {
        if (card)
            card->sample(static_cast<double>(clock.nsecsElapsed()) / 1e9);
        return card ? card->useByOthers() : CardUse();
    };
    CardUse use = lookAtCard();
    QList<Neighbour> found;
    if (const platform::HostTimes then = platform::readHostTimes(); then.runnableNow > 1 || !use.programs.isEmpty()) {
        const QHash<qint64, double> before = platform::secondsOfOtherProcesses();
        QThread::msleep(250);
        const QHash<qint64, double> after = platform::secondsOfOtherProcesses();
        const double all = platform::readHostTimes().all - then.all;
        for (const auto& [pid, seconds] : after.asKeyValueRange()) {
            if (const double used = seconds - before.value(pid); used > 0 && all > 0)
                found << Neighbour{.name = platform::processName(pid), .hostShare = used / all};
        }
        use = lookAtCard();
    }
    // The system hides some programs, such as other users'.
    Neighbour unseen{.cardBytes = use.bytes};
    for (const Neighbour& program : std::as_const(use.programs))
        unseen.cardBytes -= program.cardBytes;
    if (unseen.cardBytes > 0)
        found << unseen;
    return use.programs + found;
}

} // namespace clgauge

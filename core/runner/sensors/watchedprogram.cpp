#include "core/runner/sensors/watchedprogram.h"

#include "core/platform/hostload.h"
#include "core/platform/wardedprogram.h"
#include "core/runner/sensors/findsensors.h"
#include "core/runner/sensors/neighbours.h"

#include <QCryptographicHash>
#include <QThread>

namespace clgauge {
namespace {

void addNeighbours(Conditions& conditions, const protocol::StartProgram& request)
{
    const std::unique_ptr<CardSensors> card = request.card ? findSensors(*request.card) : nullptr;
    double share = 0;
    qint64 bytes = 0;
    for (const Neighbour& neighbour : card ? findNeighbours(card.get()) : QList<Neighbour>()) {
        share += neighbour.cardShare;
        bytes += neighbour.cardBytes;
    }
    conditions.otherLoad = std::max(conditions.otherLoad, savedShare(share));
    conditions.otherBytes = std::max(conditions.otherBytes, bytes);
}

void addHostLoad(Conditions& conditions, const platform::HostTimes& before)
{
    const platform::HostTimes after = platform::readHostTimes();
    const double all = after.all - before.all;
    if (all <= 0)
        return;
    conditions.hostLoad = savedShare((after.ofOthers - before.ofOthers) / all);
    conditions.stolenShare = savedShare((after.stolen - before.stolen) / all);
    // With no core left, the program might have had all that the others took.
    if ((after.idle - before.idle) / all < 0.2)
        conditions.waitShare = conditions.hostLoad;
}

// The load that is read is that of the last moment, which may still be that of an earlier start. A card that does not
// tell is taken for busy, since no program's load could show on it either.
double busyShareAtRest(const CardSensors& card)
{
    double least = card.busyShare().value_or(1);
    for (int look = 0; look < 10 && least > 0.02 && card.busyShare(); ++look) {
        QThread::msleep(50);
        least = std::min(least, card.busyShare().value_or(1));
    }
    return least;
}

void keepEnd(QByteArray& kept, QByteArrayView more)
{
    kept += more;
    if (kept.size() > 2 * protocol::keptProgramBytes)
        kept = kept.right(protocol::keptProgramBytes);
}

} // namespace

protocol::Ran runWatched(const protocol::StartProgram& request, const std::function<void(const SensorSample&)>& report)
{
    protocol::Ran ran;
    addNeighbours(ran.conditions, request);
    const std::unique_ptr<CardSensors> card = request.card ? findSensors(*request.card) : nullptr;
    const double atRest = card ? busyShareAtRest(*card) : 1;
    double busiest = 0;
    int ticks = 0;
    const auto lookAtCard = [&] {
        if (!card)
            return;
        busiest = std::max(busiest, card->busyShare().value_or(0));
        const SensorSample now = card->glance();
        // A program leaves the card idle for long, and only the clock under its load tells anything.
        if (now.clockMhz >= ran.conditions.clockMhz)
            std::tie(ran.conditions.clockMhz, ran.conditions.memoryClockMhz, ran.conditions.celsius,
                     ran.conditions.throttles) = std::tie(now.clockMhz, now.memoryClockMhz, now.celsius, now.throttles);
        if (ticks++ % 10 == 0)
            report(now);
    };

    QByteArray output;
    QByteArray errors;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto takeOutput = [&](QByteArrayView bytes) {
        hash.addData(bytes);
        keepEnd(output, bytes);
    };
    const platform::HostTimes before = platform::readHostTimes();
    const platform::WardedEnding ended =
        platform::WardedProgram{request.path, request.arguments, request.environment, request.folder,
                                request.limitSeconds}
            .run({takeOutput, [&](QByteArrayView bytes) { keepEnd(errors, bytes); }, lookAtCard});
    addHostLoad(ran.conditions, before);
    addNeighbours(ran.conditions, request);

    ran.ending = ended.ending;
    ran.seconds = ended.seconds;
    ran.output = QString::fromUtf8(output.right(protocol::keptProgramBytes));
    ran.errors = QString::fromUtf8(errors.right(protocol::keptProgramBytes));
    ran.outputHash = hash.result().toHex().left(16);
    if (card && atRest < 0.9)
        ran.hasLoadedCard = std::max(busiest, card->busyShare().value_or(0)) > atRest + 0.015;
    return ran;
}

} // namespace clgauge

#include "core/engine/conformancechecks.h"

#include "core/engine/functionledger.h"
#include "core/platform/machine.h"

#include <QThreadPool>

namespace clgauge {
namespace {

constexpr qint64 mostCheckingRunners = 16;

// A context takes up to half of this on a card, and a compiler as much on the host.
constexpr qint64 bytesPerCheckingRunner = qint64{1} << 30;

struct CheckedShare {
    QMap<QString, QList<FunctionOutcome>> outcomes;
    bool gotThrough = false;
};

CheckedShare checkShare(DeviceRunner& runner, const QStringList& testIds, protocol::Share share)
{
    CheckedShare checked;
    for (const QString& id : testIds) {
        runner.ask(protocol::Measure{.id = id, .share = share}, [&](const protocol::Progress& progress) {
            if (progress.outcome)
                checked.outcomes[id] << *progress.outcome;
        });
        if (!runner.isStarted())
            return checked;
        // So that the first programs of each test fall to other runners. No count of runners divides this step.
        share.index = (share.index + 23) % share.count;
    }
    checked.gotThrough = true;
    return checked;
}

} // namespace

ConformanceChecks::ConformanceChecks(Taker& taker, QStringList testIds)
    : m_taker(taker)
    , m_testIds(std::move(testIds))
{
}

Take ConformanceChecks::take(const protocol::Measure& request)
{
    if (!m_checkedAhead)
        m_checkedAhead = checkAhead();
    FunctionLedger ledger;
    ledger.add(m_checkedAhead->take(request.id));
    for (;; m_taker.runner().dismiss()) {
        Take take = m_taker.take([&] { return ledger.continued(request); },
                                 [&](const protocol::Progress& progress) { ledger.note(progress); });
        if (take.wasStopped())
            return take;
        if (ledger.goesOnAfter(take.reading))
            continue;
        take.reading = ledger.concluded(take.reading);
        return take;
    }
}

QMap<QString, QList<FunctionOutcome>> ConformanceChecks::checkAhead() const
{
    DeviceRunner& own = m_taker.runner();
    const Device& device = own.device();
    const qint64 room =
        std::min(device.description.memoryBytes, platform::physicalMemoryBytes() / 2) / bytesPerCheckingRunner;
    const auto count = static_cast<int>(std::min({qint64{QThread::idealThreadCount()}, mostCheckingRunners, room}));
    // Only OpenCL has so much to compile that more runners pay for their start.
    if (count < 2 || device.source.api != Api::OpenCl)
        return {};

    // The sensors of the run's own runner would take the others for another program.
    own.dismiss();
    std::vector<CheckedShare> shares(count);
    QThreadPool pool;
    for (int index = 0; index < count; ++index) {
        pool.start([&, index] {
            DeviceRunner runner(device, own.timeout(), own.stop());
            shares[index] = checkShare(runner, m_testIds, {index, count});
        });
    }
    pool.waitForDone();

    // What takes one runner down may spoil another's results, so a failure must then be found again.
    const bool wasCalm = std::ranges::all_of(shares, &CheckedShare::gotThrough);
    QMap<QString, QList<FunctionOutcome>> outcomes;
    for (const QString& id : m_testIds) {
        for (const CheckedShare& share : shares)
            outcomes[id] << share.outcomes.value(id);
        outcomes[id].removeIf([=](const FunctionOutcome& outcome) { return outcome.hasFailed() && !wasCalm; });
    }
    return outcomes;
}

} // namespace clgauge

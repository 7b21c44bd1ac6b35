#include "core/engine/parallelchecks.h"

#include "core/drivers/driverisolation.h"
#include "core/model/error.h"
#include "core/platform/machine.h"

#include <QThreadPool>

namespace clgauge {
namespace {

constexpr qint64 mostCheckingRunners = 16;
// A context takes up to half of this on a card, and a compiler as much on the host.
constexpr qint64 bytesPerCheckingRunner = qint64{1} << 30;

struct CheckingRunner {
    QMap<QString, QList<FunctionOutcome>> outcomes;
    bool gotThrough = false;

    void work(const Target& target, const QStringList& testIds, protocol::Share share,
              std::chrono::milliseconds timeout, const std::stop_token& stop)
    {
        const DriverIsolation isolation(QList<DriverSource>{target.source});
        RunnerProcess runner(isolation.environment(), stop);
        runner.send(protocol::OpenDevice{target.indexInDriver, target.device.name, false});
        for (const QString& id : testIds) {
            runner.send(protocol::Measure{.id = id, .share = share});
            if (!awaitTest(runner, timeout, outcomes[id]))
                return;
            // So that the first program of each test falls to another runner.
            share.index = (share.index + 7) % share.count;
        }
        gotThrough = true;
    }

    static bool awaitTest(RunnerProcess& runner, std::chrono::milliseconds timeout, QList<FunctionOutcome>& found)
    {
        for (;;) {
            const auto event = runner.next(QDeadlineTimer(timeout));
            const auto* reply = std::get_if<protocol::Reply>(&event);
            if (!reply || std::holds_alternative<protocol::Refused>(*reply))
                return false;
            if (const auto* measured = std::get_if<protocol::Measured>(reply))
                return !measured->needsFreshRunner;
            if (const auto* progress = std::get_if<protocol::Progress>(reply); progress && progress->outcome)
                found << *progress->outcome;
        }
    }
};

} // namespace

QMap<QString, QList<FunctionOutcome>> checkInParallel(const Target& target, const QStringList& testIds,
                                                      std::chrono::milliseconds timeout, const std::stop_token& stop)
{
    const qint64 room =
        std::min(target.device.memoryBytes, platform::physicalMemoryBytes() / 2) / bytesPerCheckingRunner;
    const auto count = static_cast<int>(std::min({qint64{QThread::idealThreadCount()}, mostCheckingRunners, room}));
    if (count < 2)
        return {};
    std::vector<CheckingRunner> runners(count);
    QThreadPool pool;
    for (int index = 0; index < count; ++index) {
        pool.start([&, index] {
            try {
                runners[index].work(target, testIds, {index, count}, timeout, stop);
            } catch (const Error&) {
                // The test's own runner meets the same, and tells.
            }
        });
    }
    pool.waitForDone();

    // What takes one runner down may spoil another's results, so a failure must then be found again.
    const bool wasCalm = std::ranges::all_of(runners, &CheckingRunner::gotThrough);
    QMap<QString, QList<FunctionOutcome>> outcomes;
    for (const QString& id : testIds) {
        for (const CheckingRunner& runner : runners)
            outcomes[id] << runner.outcomes.value(id);
        outcomes[id].removeIf([=](const FunctionOutcome& outcome) { return outcome.hasFailed() && !wasCalm; });
    }
    return outcomes;
}

} // namespace clgauge

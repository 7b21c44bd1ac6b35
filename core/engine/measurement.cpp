#include "core/engine/measurement.h"

#include "core/drivers/driverbuild.h"
#include "core/engine/runsupervisor.h"
#include "core/engine/timeleft.h"
#include "core/model/error.h"
#include "core/model/phrase.h"

#include <QElapsedTimer>

#include <list>

namespace clgauge {
namespace {

// The worker thread's side.
class PlanExecution
{
public:
    using Listener = std::function<void(const MeasurementProgress&)>;

    PlanExecution(const Plan& plan, RunStore store, std::stop_token stop, Listener listener)
        : m_store(std::move(store))
        , m_stop(std::move(stop))
        , m_listener(std::move(listener))
    {
        const bool hasCompany = m_store.isAnyHeld();
        for (PlannedRun planned : plan.runs) {
            if (hasCompany)
                planned.run.note = Phrase::AnotherWasMeasuring;
            if (planned.run.driver.package.isEmpty())
                planned.run.driver.package = packageOf(planned.run.driver.library, m_stop);
            m_passes = std::max(m_passes, planned.run.passes);
            m_lanes.emplace_back(planned, plan, m_stop, m_store.hold(planned.run.id), m_progress.runs.size());
            m_progress.runs.append({planned.run});
        }
    }

    QList<RunSnapshot> execute()
    {
        for (m_progress.pass = 1; m_progress.pass <= m_passes; ++m_progress.pass) {
            for (Lane& lane : m_lanes)
                measurePass(lane);
        }
        for (Lane& lane : m_lanes)
            conclude(lane);
        return m_progress.runs;
    }

private:
    struct Lane {
        Lane(const PlannedRun& planned, const Plan& plan, const std::stop_token& stop, std::unique_ptr<QLockFile> held,
             qsizetype at)
            : supervisor(planned, plan, stop)
            , lock(std::move(held))
            , position(at)
        {
        }

        RunSupervisor supervisor;
        std::unique_ptr<QLockFile> lock;
        qsizetype position;
        TimeLeft timeLeft;
    };

    void measurePass(Lane& lane)
    {
        Run& run = lane.supervisor.run();
        for (const QString& testId : pendingTests(run, m_progress.pass)) {
            if (m_stop.stop_requested() || run.state != RunState::Running)
                break;
            QElapsedTimer timer;
            timer.start();
            // This save holds the last reading, and names the test that may be about to take the machine down.
            run.runningTest = testId;
            save(lane);
            report(lane);
            lane.supervisor.measure(testId, m_progress.pass);
            lane.timeLeft.record(testId, m_progress.pass, static_cast<double>(timer.elapsed()) / 1000);
            ++m_readingsDone;
        }
        if (!std::exchange(run.runningTest, {}).isEmpty())
            save(lane);
        lane.supervisor.dismissRunner();
    }

    void conclude(Lane& lane)
    {
        Run& run = lane.supervisor.run();
        if (run.state == RunState::Running)
            run.state = TimeLeft::readingsLeft(run) > 0 ? RunState::Cancelled : RunState::Finished;
        save(lane);
        if (RunSnapshot& snapshot = m_progress.runs[lane.position]; !snapshot.hasReadings()) {
            QFile::remove(m_store.pathOf(run.id));
            snapshot = {run};
        }
        lane.lock.reset();
    }

    void save(const Lane& lane)
    {
        RunSnapshot& snapshot = m_progress.runs[lane.position];
        snapshot = {lane.supervisor.run()};
        try {
            snapshot.path = m_store.save(snapshot.run);
        } catch (const Error& error) {
            snapshot.saveError = error.message();
        }
    }

    void report(const Lane& current)
    {
        int readingsLeft = 0;
        m_progress.secondsLeft = 0;
        for (const Lane& lane : m_lanes) {
            const Run& run = lane.supervisor.run();
            readingsLeft += TimeLeft::readingsLeft(run);
            // A device that has not had its turn is taken to be like this one.
            auto seconds = lane.timeLeft.secondsFor(run);
            if (!seconds)
                seconds = current.timeLeft.secondsFor(run);
            m_progress.secondsLeft =
                seconds && m_progress.secondsLeft ? std::optional(*seconds + *m_progress.secondsLeft) : std::nullopt;
        }
        m_progress.current = current.position;
        m_progress.fraction = static_cast<double>(m_readingsDone) / std::max(m_readingsDone + readingsLeft, 1);
        m_listener(m_progress);
    }

    RunStore m_store;
    std::stop_token m_stop;
    Listener m_listener;
    std::list<Lane> m_lanes;
    MeasurementProgress m_progress;
    int m_passes = 0;
    int m_readingsDone = 0;
};

} // namespace

bool RunSnapshot::hasReadings() const
{
    return std::ranges::any_of(run.results, [](const TestResult& result) { return !result.readings.isEmpty(); });
}

Measurement::Measurement(RunStore store, QObject* parent)
    : QObject(parent)
    , m_store(std::move(store))
{
}

Measurement::~Measurement()
{
    stop();
    if (m_thread)
        m_thread->wait();
}

void Measurement::start(const Plan& plan)
{
    if (isRunning())
        return;
    m_stop = {};
    m_thread.reset(QThread::create([this, plan, stop = m_stop.get_token()] {
        const auto report = [this](const MeasurementProgress& progress) {
            QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
        };
        QMetaObject::invokeMethod(this, [this, runs = PlanExecution(plan, m_store, stop, report).execute()] {
            m_thread->wait();
            m_thread.reset();
            emit finished(runs);
        });
    }));
    m_thread->start();
}

void Measurement::stop()
{
    m_stop.request_stop();
}

} // namespace clgauge

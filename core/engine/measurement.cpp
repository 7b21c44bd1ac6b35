#include "core/engine/measurement.h"

#include "core/drivers/driverbuild.h"
#include "core/engine/endurance.h"
#include "core/engine/retakes.h"
#include "core/engine/runsupervisor.h"
#include "core/engine/timeleft.h"
#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/store/recording.h"

#include <QElapsedTimer>

#include <list>

namespace clgauge {
namespace {

class PlanExecution
{
public:
    using Listener = std::function<void(const MeasurementProgress&)>;

    PlanExecution(const Plan& plan, const RunStore& store, std::stop_token stop, Listener listener)
        : m_stop(std::move(stop))
        , m_listener(std::move(listener))
    {
        const bool hasCompany = store.isAnyHeld();
        for (PlannedRun planned : plan.runs) {
            if (hasCompany)
                planned.run.note = SavedText::sentences({planned.run.note, Phrase::AnotherWasMeasuring});
            if (plan.runs.size() > 1 && !planned.run.stability)
                planned.run.turnsOf = plan.runs.first().run.id;
            m_passes = std::max(m_passes, planned.run.passes);
            m_lanes.emplace_back(planned, plan, m_stop, store, m_progress.runs.size());
            m_progress.runs.append({planned.run});
        }
    }

    // On the worker thread.
    QList<RunSnapshot> execute()
    {
        for (Lane& lane : m_lanes) {
            Run& run = lane.supervisor.run();
            if (run.driver.package.isEmpty())
                run.driver.package = packageOf(run.driver.library, m_stop);
            // It may have waited long for other programs to leave.
            if (run.readingCount() == 0)
                run.created = QDateTime::currentDateTimeUtc();
        }
        for (Lane& lane : m_lanes) {
            if (lane.supervisor.run().stability)
                endure(lane);
        }
        for (m_progress.pass = 1; m_progress.pass <= m_passes; ++m_progress.pass) {
            for (Lane& lane : m_lanes) {
                // A runner that has compiled stays for its pass, and must not be there during another's.
                if (m_progress.pass == 1)
                    compile(lane);
                measurePass(lane);
            }
            // Whoever goes second finds a warmer card, so the order alternates.
            m_lanes.reverse();
        }
        for (Lane& lane : m_lanes)
            conclude(lane);
        m_lanes.clear();
        return m_progress.runs;
    }

private:
    struct Lane {
        Lane(const PlannedRun& planned, const Plan& plan, const std::stop_token& stop, const RunStore& store,
             qsizetype at)
            : supervisor(planned, plan, CodeStore(store), stop)
            , recording(store, planned.run)
            , position(at)
        {
        }

        RunSupervisor supervisor;
        Recording recording;
        qsizetype position;
        TimeLeft timeLeft;
        Retakes retakes;
    };

    void endure(Lane& lane)
    {
        const auto tell = [&] {
            const Run& run = lane.supervisor.run();
            const StabilityRecord& record = run.stability.value();
            const bool hasEnd = record.plannedSeconds > 0;
            m_progress.runs[lane.position].run = run;
            m_progress.current = lane.position;
            m_progress.fraction = hasEnd ? std::min(1.0, record.seconds / record.plannedSeconds) : 0;
            m_progress.secondsLeft =
                hasEnd ? std::optional(std::max(0.0, record.plannedSeconds - record.seconds)) : std::nullopt;
            m_listener(m_progress);
        };
        Endurance(lane.supervisor, m_stop, {[&] { save(lane); }, tell}).carryOut();
        // Before the runner goes, since giving so much memory back takes a driver a while.
        if (lane.supervisor.run().readingCount() > 0)
            save(lane);
        lane.supervisor.dismissRunner();
    }

    void compile(Lane& lane)
    {
        if (m_stop.stop_requested() || !lane.supervisor.needsHeadStart())
            return;
        m_progress.isCompiling = true;
        save(lane);
        report(lane);
        lane.supervisor.takeHeadStart();
        m_progress.isCompiling = false;
    }

    void measurePass(Lane& lane)
    {
        Run& run = lane.supervisor.run();
        const auto goesOn = [&] { return !m_stop.stop_requested() && run.state == RunState::Running; };
        for (const QString& testId : pendingTests(run, m_progress.pass)) {
            if (!goesOn())
                break;
            const double seconds = secondsOf(lane, testId, [&] { lane.supervisor.measure(testId, m_progress.pass); });
            lane.timeLeft.record(testId, m_progress.pass, seconds);
            lane.retakes.noteFirstTake(testId, seconds);
            ++m_readingsDone;
        }
        while (goesOn()) {
            const QString testId = lane.retakes.next(run, m_progress.pass);
            if (testId.isEmpty())
                break;
            lane.retakes.noteRetake(run, testId, secondsOf(lane, testId, [&] { lane.supervisor.retake(testId); }));
        }
        if (!std::exchange(run.runningTest, {}).isEmpty())
            save(lane);
        lane.supervisor.recordPostponedCode();
        lane.supervisor.dismissRunner();
    }

    double secondsOf(Lane& lane, const QString& testId, const std::function<void()>& take)
    {
        QElapsedTimer timer;
        timer.start();
        // This save holds the last reading, and names the test that may be about to take the machine down.
        lane.supervisor.run().runningTest = testId;
        save(lane);
        report(lane);
        take();
        return static_cast<double>(timer.elapsed()) / 1000;
    }

    void conclude(Lane& lane)
    {
        Run& run = lane.supervisor.run();
        if (run.state == RunState::Running)
            run.state = TimeLeft::readingsLeft(run) > 0 ? RunState::Cancelled : RunState::Finished;
        if (run.readingCount() > 0) {
            save(lane);
        } else {
            lane.recording.discard();
            m_progress.runs[lane.position] = {run};
        }
    }

    void save(Lane& lane)
    {
        RunSnapshot& snapshot = m_progress.runs[lane.position];
        snapshot = {lane.supervisor.run()};
        try {
            lane.recording.save(snapshot.run);
            snapshot.path = lane.recording.path();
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

    std::stop_token m_stop;
    Listener m_listener;
    std::list<Lane> m_lanes;
    MeasurementProgress m_progress;
    int m_passes = 0;
    int m_readingsDone = 0;
};

} // namespace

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

void Measurement::start(const Plan& plan, Patience patience)
{
    if (isRunning())
        return;
    m_stop = {};
    m_patience = patience;
    const auto report = [this](const MeasurementProgress& progress) {
        QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
    };
    const auto execution = std::make_shared<PlanExecution>(plan, m_store, m_stop.get_token(), report);
    m_thread.reset(QThread::create([this, execution, plan, stop = m_stop.get_token()] {
        awaitRoom(plan, stop);
        QMetaObject::invokeMethod(this, [this, runs = execution->execute()] {
            m_thread->wait();
            m_thread.reset();
            emit finished(runs);
        });
    }));
    m_thread->start();
}

void Measurement::awaitRoom(const Plan& plan, const std::stop_token& stop)
{
    const auto tell = [this](const std::optional<Obstruction>& obstruction) {
        QMetaObject::invokeMethod(this, [this, obstruction] { emit obstructed(obstruction); });
    };
    const QDeadlineTimer unanswered(timeToAnswer);
    const auto waits = [&] {
        return !stop.stop_requested()
               && (m_patience == Patience::UntilTheyLeave
                   || (m_patience == Patience::ForAnAnswer && !unanswered.hasExpired()));
    };
    // A build pauses between two files, so one calm look is not yet the end of it.
    int calmLooksNeeded = 1;
    do {
        const std::optional<Obstruction> obstruction = lookAround(plan, stop);
        if (obstruction)
            tell(obstruction);
        calmLooksNeeded = obstruction ? 2 : calmLooksNeeded - 1;
        for (const QDeadlineTimer next(1000); calmLooksNeeded > 0 && waits() && !next.hasExpired();)
            QThread::msleep(20);
    } while (calmLooksNeeded > 0 && waits());
    tell(std::nullopt);
}

void Measurement::stop()
{
    m_stop.request_stop();
}

void Measurement::stopAndWait()
{
    stop();
    if (m_thread)
        m_thread->wait();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

} // namespace clgauge

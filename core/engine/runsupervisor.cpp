#include "core/engine/runsupervisor.h"

#include "core/analysis/handicap.h"
#include "core/engine/conformancechecks.h"
#include "core/engine/machinefaults.h"
#include "core/model/metricid.h"
#include "core/model/notes/phrase.h"

#include <QFileInfo>

namespace clgauge {
namespace {

// Families rather than tests, so that five widths of one broken type do not cost a device its other results.
constexpr int familiesLostToGiveUp = 6;
constexpr int failedOpensToGiveUp = 3;
constexpr qsizetype maxSensorSamples = 20'000;

// A later pass tunes again if the driver refuses the first one's choice.
void keepTuning(TestResult& result, Tuning tuning)
{
    if (result.tuning && tuning.shape.isEmpty())
        return;
    if (result.tuning)
        tuning.shapeRevision = std::max(tuning.shapeRevision, result.tuning->shapeRevision);
    result.tuning = tuning;
}

} // namespace

RunSupervisor::RunSupervisor(const PlannedRun& planned, const Plan& plan, CodeStore code, const std::stop_token& stop)
    : m_run(planned.run)
    , m_runner(planned.device, plan.timeout, stop, plan.sensors ? std::optional(sensorListeners()) : std::nullopt)
    , m_taker(m_runner)
    , m_code(std::move(code))
    , m_recorder(m_runner, m_code, m_run)
    , m_isResumed(planned.isResumed)
    , m_libraryChanged(QFileInfo(m_run.driver.library).metadataChangeTime())
{
    for (const UserProgram& added : planned.programs) {
        const ProgramStarter starter{added, planned.device, plan.programLimit, stop,
                                     plan.sensors ? sensorListeners().onSample : nullptr};
        m_programs.try_emplace(added.name, starter, m_runner, m_code);
    }
}

void RunSupervisor::measure(const QString& testId, int pass)
{
    TestResult& result = *m_run.find(testId);
    if (!program::nameOf(testId).isEmpty())
        return measureProgram(result, pass);
    const std::optional<Take> taken = take(result, pass);
    if (!taken)
        return;
    const auto& [reading, exchange] = *taken;
    result.readings << reading;
    const bool hasRunKernels = exchange.attempt && (reading.status == Status::Ok || isFailure(reading.status));
    if (result.readings.size() == 1 && hasRunKernels && exchange.tuning && m_run.state == RunState::Running)
        m_recorder.record(result, *exchange.tuning);
}

void RunSupervisor::measureProgram(TestResult& time, int pass)
{
    const QString name = program::nameOf(time.id);
    if (!m_programs.contains(name))
        return time.readings.append(
            {.pass = pass, .status = Status::Cancelled, .note = {Phrase::ProgramsSkipped, name}});
    const QList<TestResult> earlier = m_run.results;
    m_programs.at(name).measure(m_run, pass, [this] { return secondsIntoRun(); });
    if (hasLibraryChanged()) {
        m_run.results = earlier;
        m_run.note = Phrase::DriverReplaced;
        m_run.state = RunState::GivenUp;
    }
}

void RunSupervisor::retake(const QString& testId)
{
    TestResult& result = *m_run.find(testId);
    const std::optional<Take> taken = take(result, result.readings.last().pass);
    if (!taken)
        return;
    Reading& counted = result.readings.last();
    Reading other = taken->reading;
    const Handicaps handicaps(m_run);
    const TestFacts facts = factsOf(testId);
    const bool isCalmer = handicaps.withinRun(facts, other) < handicaps.withinRun(facts, counted);
    // Only the take that chose the shape and size says what the driver refused.
    if (other.status == Status::Ok && !counted.note.isEmpty())
        other.note = counted.note;
    if (isFailure(other.status) || (other.status == Status::Ok && isCalmer))
        std::swap(counted, other);
    counted.setAside << other;
}

std::optional<Take> RunSupervisor::stress(const QString& testId, const protocol::Stress& step)
{
    TestResult& result = *m_run.find(testId);
    return take(result, static_cast<int>(result.readings.size()) + 1, step);
}

std::optional<Take> RunSupervisor::take(TestResult& result, int pass, const std::optional<protocol::Stress>& step)
{
    protocol::Measure request{.id = result.id, .tuning = result.tuning, .revision = result.revision, .stress = step};
    Take take = result.unit.isOfConformance() ? takeConformance(m_taker, request, m_checkedAhead.take(result.id))
                                              : m_taker.take([&] { return request; });
    if (take.wasStopped())
        return std::nullopt;
    if (wasDriverReplaced(take)) {
        m_run.note = Phrase::DriverReplaced;
        m_run.state = RunState::GivenUp;
        return std::nullopt;
    }

    Reading& reading = take.reading;
    if (const SavedText fault = machineFaultBehind(reading, m_runner.device()); !fault.isEmpty())
        reading = {.status = Status::Cancelled, .note = fault, .log = reading.log, .conditions = reading.conditions};
    else
        excuseUnadvertised(take);
    reading.pass = pass;
    reading.seconds = secondsIntoRun();
    if (const PcieLink link = linkUnderLoad(m_run.sensors, m_run.device.clockMhz); link.isKnown())
        m_run.system.board.setLink(link);

    const protocol::Measured* measured = take.exchange.measured();
    if (measured && measured->tuning && reading.status != Status::Cancelled)
        keepTuning(result, *measured->tuning);
    if (measured && !measured->library.isEmpty())
        result.library = measured->library;
    considerGivingUp(result.id, take);
    return take;
}

DeviceRunner::SensorListeners RunSupervisor::sensorListeners()
{
    return {.onBoard =
                [this](const Board& board) {
                    if (m_run.readingCount() > 0)
                        return;
                    m_run.system.board.powerLimitWatts = board.powerLimitWatts;
                    m_run.system.board.settings = board.settings;
                },
            .onSample =
                [this](SensorSample sample) {
                    sample.seconds = secondsIntoRun();
                    if (!m_run.stability)
                        sample.joules.reset();
                    if (m_run.sensors.size() < maxSensorSamples)
                        m_run.sensors << sample;
                }};
}

// A new driver that starts is refused by its runner. One that crashes first, or half of an upgrade, shows on the disk.
bool RunSupervisor::wasDriverReplaced(const Take& take) const
{
    return take.reading.note.mentions(Phrase::DriverReplaced)
           || (take.reading.status != Status::Ok && hasLibraryChanged());
}

bool RunSupervisor::hasLibraryChanged() const
{
    return QFileInfo(m_run.driver.library).metadataChangeTime() != m_libraryChanged;
}

void RunSupervisor::considerGivingUp(const QString& testId, const Take& take)
{
    const Reading& reading = take.reading;
    m_failedOpensInARow = take.exchange.wasOpen ? 0 : m_failedOpensInARow + 1;
    const bool wasLost = reading.status == Status::Crashed || reading.status == Status::TimedOut
                         || (reading.status == Status::Error && !m_runner.isStarted());
    if (wasLost)
        m_familiesLostInARow << metric::family(testId);
    else if (reading.status == Status::Ok)
        m_familiesLostInARow.clear();

    if (m_failedOpensInARow >= failedOpensToGiveUp)
        m_run.note = SavedText(Phrase::GivenUpOpening, failedOpensToGiveUp);
    else if (m_familiesLostInARow.size() >= familiesLostToGiveUp)
        m_run.note = SavedText(Phrase::GivenUpFailing, familiesLostToGiveUp);
    else
        return;
    m_run.note = take.exchange.ownFailure.isEmpty() ? SavedText::sentences({m_run.note, reading.note}) : reading.note;
    m_run.state = RunState::GivenUp;
}

double RunSupervisor::secondsIntoRun() const
{
    return static_cast<double>(m_run.created.msecsTo(QDateTime::currentDateTimeUtc())) / 1000;
}

} // namespace clgauge

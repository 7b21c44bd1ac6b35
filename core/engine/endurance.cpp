#include "core/engine/endurance.h"

#include "core/model/notes/phrase.h"

namespace clgauge {
namespace {

constexpr double longestCycleSeconds = 60;
constexpr int warmingCycles = 2;
constexpr double stepSeconds = 0.5;
// More would teach nothing, and all of them are kept.
constexpr qsizetype mostFaults = 100;

CardCounters countedSince(const CardCounters& first, CardCounters now)
{
    for (const auto field : {&CardCounters::correctedErrors, &CardCounters::uncorrectedErrors,
                             &CardCounters::linkReplays, &CardCounters::xidEvents}) {
        if (now.*field)
            now.*field = std::max<qint64>(0, *(now.*field) - (first.*field).value_or(*(now.*field)));
    }
    return now;
}

} // namespace

Endurance::Endurance(RunSupervisor& supervisor, std::stop_token stop, Listeners listeners)
    : m_supervisor(supervisor)
    , m_run(supervisor.run())
    , m_record(m_run.stability.value())
    , m_stop(std::move(stop))
    , m_listeners(std::move(listeners))
{
}

void Endurance::carryOut()
{
    begin(StressPhase::Preparing);
    // The matrices first, so that the memory test can have all the rest.
    for (const QString& testId : {stability::computeId, stability::memoryId})
        step(testId, {.beginsPhase = true});
    m_clock.start();

    const double planned = m_record.plannedSeconds;
    const int cycles =
        planned > 0 ? std::max(8, qRound(planned / longestCycleSeconds)) : std::numeric_limits<int>::max();
    double passBegan = 0;
    for (int cycle = 0; cycle < cycles && goesOn(); ++cycle) {
        const double seconds =
            planned > 0 ? std::max(0.0, planned - m_record.seconds) / (cycles - cycle) : longestCycleSeconds;
        hold(StressPhase::Memory, 0.4 * seconds);
        hold(StressPhase::Compute, 0.45 * seconds);
        change(0.15 * seconds);
        if (cycle == 0) {
            const Conditions conditions = m_tallies[stability::memoryId].conditions();
            m_record.first = {m_tallies[stability::memoryId].rate(), m_tallies[stability::computeId].rate(),
                              conditions.clockMhz.value_or(0), conditions.memoryClockMhz.value_or(0)};
        }
        // Passes grow with the test, so that days of it stay a small file.
        if (cycle < warmingCycles && goesOn()) {
            m_tallies.clear();
            passBegan = m_record.seconds;
        } else if (goesOn() && (m_record.seconds - passBegan >= m_record.seconds / 20 || cycle + 1 == cycles)) {
            closePass();
            passBegan = m_record.seconds;
        }
    }
    // A part of a cycle is not like a whole one, and counts only where there would otherwise be nothing.
    if (m_run.readingCount() == 0 || !m_faults.isEmpty())
        closePass();
    if (!m_unkept.isEmpty())
        m_run.sensors << mergedSample(m_unkept);
    m_run.runningTest.clear();
    if (m_run.state == RunState::Running)
        m_run.state = m_stop.stop_requested() && planned > 0 ? RunState::Cancelled : RunState::Finished;
}

bool Endurance::goesOn() const
{
    return !m_hasEnded && !m_stop.stop_requested() && m_run.state == RunState::Running;
}

// The save names the phase that may be about to take the machine down.
void Endurance::begin(StressPhase phase)
{
    if (!goesOn())
        return;
    m_record.phase = phase;
    m_run.runningTest = testIdOf(phase);
    m_listeners.save();
    m_listeners.report();
    m_stretch.clear();
}

void Endurance::hold(StressPhase phase, double seconds)
{
    begin(phase);
    const QString testId = testIdOf(phase);
    const int steps = std::max(1, qRound(seconds / stepSeconds));
    for (int i = 0; i < steps; ++i) {
        const std::optional<Take> taken = step(testId, {.seconds = seconds / steps, .beginsPhase = i == 0});
        if (!taken)
            break;
        const protocol::Stressed& stressed = taken->exchange.measured()->stressed.value();
        if (stressed.work <= 0 || stressed.seconds <= 0)
            continue;
        m_tallies[testId].addStep(stressed, taken->reading.conditions.value_or(Conditions{}));
        SensorSample rate{.seconds = m_secondsIntoRun};
        (phase == StressPhase::Memory ? rate.memoryRate : rate.computeRate) = stressed.work / stressed.seconds / 1e9;
        m_unkept << rate;
    }
    m_tallies[testId].addStretch(m_stretch);
}

// Clocks are highest under a part load, and voltages swing most in a step from idle.
void Endurance::change(double seconds)
{
    begin(StressPhase::Changing);
    for (const double duty : {0.2, 0.4, 0.6, 0.8})
        step(stability::computeId, {.seconds = seconds / 8, .duty = duty});
    for (const QString& testId : {stability::computeId, stability::memoryId})
        step(testId, {.seconds = 0.05 * seconds, .restSeconds = 0.2 * seconds});
}

std::optional<Take> Endurance::step(const QString& testId, protocol::Stress stress)
{
    if (!goesOn())
        return std::nullopt;
    stress.memoryLimitBytes = m_record.memoryLimitBytes;
    std::optional<Take> taken = m_supervisor.stress(testId, stress);
    m_record.seconds = m_clock.isValid() ? static_cast<double>(m_clock.elapsed()) / 1e3 : 0;
    m_secondsIntoRun = taken ? taken->reading.seconds : m_secondsIntoRun;
    takeSamples();
    if (!taken)
        return taken;

    const protocol::Measured* measured = taken->exchange.measured();
    if (measured && measured->stressed)
        noteStep(testId, *measured->stressed, taken->reading.conditions.value_or(Conditions{}));
    if (taken->reading.status != Status::Ok || !measured || !measured->stressed) {
        m_run.find(testId)->readings << taken->reading;
        m_faults.remove(testId);
        m_hasEnded = true;
        return std::nullopt;
    }
    m_listeners.report();
    return taken;
}

void Endurance::noteStep(const QString& testId, const protocol::Stressed& stressed, const Conditions& conditions)
{
    (testId == stability::memoryId ? m_record.checkedBytes : m_record.checkedOperations) += stressed.checkedWork;
    m_record.memory = stressed.memory.value_or(m_record.memory);
    if (stressed.counters) {
        m_firstCounters = m_firstCounters.value_or(*stressed.counters);
        m_record.counters = countedSince(*m_firstCounters, *stressed.counters);
    }
    const bool isFirstError = m_record.faults.isEmpty() && !stressed.faults.isEmpty();
    for (StabilityFault fault : stressed.faults) {
        fault.seconds = m_record.seconds;
        fault.celsius = conditions.celsius;
        fault.phase = m_record.phase;
        m_record.faults << fault;
        m_faults[testId] << fault;
    }
    if (const double limit = m_run.system.board.limitCelsius; limit > 0 && conditions.celsius >= limit)
        m_record.stoppedAtCelsius = conditions.celsius;
    m_hasEnded |= m_record.faults.size() >= mostFaults || m_record.stoppedAtCelsius;
    if (isFirstError)
        m_listeners.save();
}

// Samples are kept ever further apart, since what is saved can only be added to.
void Endurance::takeSamples()
{
    const QList<SensorSample> taken = m_run.sensors.mid(m_keptSamples);
    m_run.sensors.resize(m_keptSamples);
    m_stretch << taken;
    m_unkept << taken;
    const double lastKept = m_run.sensors.isEmpty() ? 0 : m_run.sensors.last().seconds;
    if (m_unkept.isEmpty() || m_secondsIntoRun - lastKept < std::max(0.9 * stepSeconds, m_secondsIntoRun / 150))
        return;
    m_run.sensors << mergedSample(std::exchange(m_unkept, {}));
    m_keptSamples = m_run.sensors.size();
}

Reading Endurance::readingOf(const QString& testId)
{
    const StressTally& tally = m_tallies[testId];
    Reading reading{.seconds = m_secondsIntoRun, .conditions = tally.conditions()};
    const QList<StabilityFault> faults = m_faults.value(testId);
    if (faults.isEmpty()) {
        reading.samples = {tally.rate()};
        return reading;
    }
    qint64 count = 0;
    for (const StabilityFault& fault : faults)
        count += fault.count;
    reading.status = Status::WrongResult;
    reading.note = SavedText::sentences({{Phrase::WrongResults, count}, faults.first().example});
    return reading;
}

void Endurance::closePass()
{
    const auto add = [this](const QString& testId, Reading reading) {
        QList<Reading>& readings = m_run.find(testId)->readings;
        reading.pass = static_cast<int>(readings.size()) + 1;
        m_run.passes = std::max(m_run.passes, reading.pass);
        readings << reading;
    };
    for (const QString& testId : {stability::memoryId, stability::computeId}) {
        if (!m_tallies[testId].isEmpty() || m_faults.contains(testId))
            add(testId, readingOf(testId));
    }
    if (const MemoryCoverage& memory = m_record.memory; memory.coveredBytes > 0) {
        // A size that the user or the host has set says nothing of the driver.
        const Conditions conditions{.otherBytes = m_tallies[stability::memoryId].conditions().otherBytes,
                                    .lackedMemory = !memory.isWhatTheCardHolds};
        add(stability::capacityId, {.samples = {static_cast<double>(memory.coveredBytes) / (1 << 30)},
                                    .seconds = m_secondsIntoRun,
                                    .conditions = conditions});
        m_run.find(stability::capacityId)->tuning = Tuning{.size = memory.coveredBytes};
    }
    m_tallies.clear();
    m_faults.clear();
}

} // namespace clgauge

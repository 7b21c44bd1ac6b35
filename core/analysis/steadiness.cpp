#include "core/analysis/steadiness.h"

#include "core/analysis/handicap.h"
#include "core/analysis/verdict.h"

namespace clgauge {
namespace {

QList<Reading> lastThirdOf(const TestResult* result)
{
    const QList<Reading> readings = result && result->value() ? result->readings : QList<Reading>();
    return readings.last((readings.size() + 2) / 3);
}

double medianOver(const QList<Reading>& readings, const std::function<std::optional<double>(const Reading&)>& valueOf)
{
    QList<double> values;
    for (const Reading& reading : readings) {
        if (const auto value = valueOf(reading))
            values << *value;
    }
    return medianOf(values);
}

double medianOfCondition(const QList<Reading>& readings, std::optional<double> Conditions::*field)
{
    return medianOver(readings,
                      [field](const Reading& reading) { return reading.conditions.value_or(Conditions{}).*field; });
}

std::optional<Steadiness::Held> heldBy(const Run& run, const QString& testId)
{
    const FirstCycle& first = run.stability.value().first;
    const bool isOfMemory = testId == stability::memoryId;
    const double firstRate = isOfMemory ? first.memoryRate : first.computeRate;
    const QList<Reading> last = lastThirdOf(run.find(testId));
    if (firstRate <= 0 || last.isEmpty() || !areEnoughPasses(run.find(testId)->readings.size()))
        return std::nullopt;

    Steadiness::Held held{medianOver(last, &Reading::median) / firstRate, isOfMemory};
    const auto hasHeld = [&](std::optional<double> Conditions::*clock, double cool) {
        return cool > 0 && medianOfCondition(last, clock) > 0.98 * cool;
    };
    held.isAtSteadyClocks = isOfMemory && hasHeld(&Conditions::memoryClockMhz, first.memoryClockMhz)
                            && hasHeld(&Conditions::clockMhz, first.clockMhz);
    // A sound card that starts cold loses a few percent, and other programs may have taken their part.
    const Handicaps handicaps(run);
    const double handicap =
        medianOver(last, [&](const Reading& reading) { return handicaps.of(factsOf(testId), reading).total(); });
    const double allowed = std::max(held.isAtSteadyClocks ? 0.05 : 0.1, run.device.type == DeviceType::Cpu ? 0.3 : 0);
    held.isAlarming = held.share * handicap < 1 - allowed;
    return held;
}

Steadiness::Warm warmOf(const Run& run)
{
    const TestResult* compute = run.find(stability::computeId);
    const auto known = [&](std::optional<double> Conditions::*field) {
        const double median = compute ? medianOfCondition(compute->readings, field) : 0;
        return median > 0 ? std::optional(median) : std::nullopt;
    };
    Steadiness::Warm warm{known(&Conditions::watts), known(&Conditions::celsius)};
    if (const auto rate = warm.watts ? compute->value() : std::nullopt)
        warm.gflopsPerWatt = *rate / *warm.watts;
    return warm;
}

} // namespace

Steadiness Steadiness::of(const Run& run)
{
    const StabilityRecord& record = run.stability.value();
    Steadiness steadiness{.errors = record.counters.uncorrectedErrors.value_or(0), .warm = warmOf(run)};
    for (const StabilityFault& fault : record.faults)
        steadiness.errors += fault.count;
    for (const TestResult& result : run.results) {
        for (const Reading& reading : result.readings) {
            const bool isOfFaults = reading.status == Status::WrongResult && !record.faults.isEmpty();
            if (reading.status != Status::Ok && !isOfFaults)
                steadiness.ending = reading;
        }
    }
    const Reading ending = steadiness.ending.value_or(Reading{});
    steadiness.errors += ending.status == Status::WrongResult;
    const bool hasFailed = isFailure(ending.status) && ending.status != Status::WrongResult
                           && !ending.conditions.value_or(Conditions{}).lackedMemory;
    steadiness.wasLost =
        record.phase != StressPhase::Preparing && (hasFailed || (run.state == RunState::Died && !run.isCutShort));

    for (const QString& testId : {stability::memoryId, stability::computeId}) {
        const auto held = heldBy(run, testId);
        const auto rank = [](const Held& each) { return std::pair(each.isAlarming, -each.share); };
        if (held && (!steadiness.held || rank(*held) > rank(*steadiness.held)))
            steadiness.held = held;
    }
    const bool isEnough = record.checkedBytes >= leastBytes && record.checkedOperations >= leastOperations;
    if (steadiness.errors > 0 || (steadiness.wasLost && run.state != RunState::Died))
        steadiness.answer = Answer::Unstable;
    else if (isEnough && !steadiness.ending && !record.stoppedAtCelsius && run.state != RunState::Died
             && run.state != RunState::GivenUp)
        steadiness.answer = Answer::Stable;
    return steadiness;
}

} // namespace clgauge

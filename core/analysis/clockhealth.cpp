#include "core/analysis/clockhealth.h"

#include "core/analysis/lanes.h"
#include "core/analysis/ratedpeaks.h"
#include "core/analysis/sensorrange.h"
#include "core/catalog/catalog.h"

namespace clgauge {
namespace {

bool isOftenThrottled(const Run& run, Throttle cause)
{
    const auto count =
        std::ranges::count_if(run.sensors, [&](const auto& sample) { return sample.throttles.contains(cause); });
    return count >= 3 && count * 10 >= run.sensors.size();
}

std::optional<double> clockBehindArithmetic(const Run& run)
{
    double best = 0;
    for (const TestResult& result : run.results) {
        if (const TestFacts facts = factsOf(result.id);
            facts.bound == Bound::Fp32 && facts.variants == Variants::Widths)
            best = std::max(best, result.value().value_or(0));
    }
    const double atOneMhz = peakAt(1, Bound::Fp32, run.device, run.capabilities, run.system.board);
    return best > 0 && atOneMhz > 0 ? std::optional(best / atOneMhz) : std::nullopt;
}

// Samples may all have fallen between launches, so the arithmetic must bear them out.
std::optional<double> stuckClockOf(const Run& run)
{
    const auto implied = clockBehindArithmetic(run);
    if (!implied)
        return std::nullopt;
    const auto seen = SensorRange::of(run.sensors, &SensorSample::clockMhz);
    if (!seen && run.device.clockMhz > 0)
        return std::nullopt;
    const double clock = seen ? seen->highest : *implied;
    return clock < leastRatedClock(run) / 2 && *implied < 1.1 * clock ? std::optional(clock) : std::nullopt;
}

ClockHealth::Kind kindOf(const ClockHealth& clock, bool isStuck, const Run& run, const Peaks& peaks)
{
    using enum ClockHealth::Kind;
    const double share = clock.shareOfRated.value_or(1);
    if (isOftenThrottled(run, Throttle::Thermal) && clock.shareOfRated.value_or(0) < 0.95)
        return Hot;
    const bool hasCause = !peaks.kernelHints().isEmpty();
    if (isOftenThrottled(run, Throttle::Power) && !hasCause)
        return share < 0.95 ? AtUsualLimit : Unremarkable;
    if (isStuck)
        return Stuck;
    // Some drivers give a ceiling that no card holds, and integrated GPUs share their power without saying so.
    const bool isACard = run.system.board.cardPcieWidth > 0;
    return (hasCause && share < 0.8) || (isACard && share < 0.6) ? Low : Unremarkable;
}

} // namespace

ClockHealth ClockHealth::of(const Run& run, const Peaks& peaks)
{
    const std::optional<double> stuck = stuckClockOf(run);
    ClockHealth clock{.heldMhz = stuck ? stuck : peaks.heldClockMhz()};
    if (clock.heldMhz && run.device.clockMhz > 0)
        clock.shareOfRated = *clock.heldMhz / run.device.clockMhz;
    if (const auto celsius = SensorRange::of(run.sensors, &SensorSample::celsius))
        clock.highestCelsius = celsius->highest;
    if (!clock.heldMhz && run.device.clockMhz == 0)
        clock.impliedMhz = clockBehindArithmetic(run);
    clock.kind = kindOf(clock, stuck.has_value(), run, peaks);
    return clock;
}

} // namespace clgauge

#include "core/analysis/health.h"

#include "core/analysis/ratedpeaks.h"
#include "core/analysis/sensorrange.h"

#include <algorithm>

namespace clgauge {
namespace {

// What a card in good order reaches with room to spare. Links lose much to their protocol and to the host.
constexpr std::array<std::pair<Bound, double>, 3> soundShares{
    {{Bound::Fp32, 0.8}, {Bound::Memory, 0.75}, {Bound::Link, 0.5}}};

// The tests that are made to reach this peak: the widths of one family, or the link's two directions.
QStringList probesOf(Bound bound, const Catalog& catalog)
{
    QStringList ids;
    for (const TestInfo& test : catalog.tests()) {
        const TestFacts facts = factsOf(test.id);
        if (facts.bound == bound && facts.variants == (bound == Bound::Link ? Variants::None : Variants::Widths))
            ids << test.id;
    }
    return ids;
}

// The peak of arithmetic is at the clock that the card held, so its share hides a clock that is too low.
void addLowClock(Health& health, const Run& run, const Peaks& peaks)
{
    constexpr double soundClock = 0.8;
    const double rated = peakAt(run.device.clockMhz, Bound::Fp32, run.device, run.capabilities, run.system.board);
    if (rated <= 0 || health.shares.value(0).bound != Bound::Fp32)
        return;
    double held = peaks.of(Bound::Fp32).value_or(rated) / rated;
    // A card that is stuck at its idle clock never seems to be under load.
    if (const auto clock = SensorRange::of(run.sensors, &SensorSample::clockMhz);
        clock && health.isShortOf(Bound::Fp32))
        held = std::min(held, clock->highest / run.device.clockMhz);
    if (held >= soundClock)
        return;
    health.lowClock = held;
    health.causes << peaks.kernelHints();
}

void addShare(Health& health, const Run& run, const Peaks& peaks, const QStringList& probes, Bound bound, double sound)
{
    QList<PeakShare> measured;
    for (const QString& id : probes) {
        const TestResult* result = run.find(id);
        if (const auto share = result ? peaks.shareOf(*result) : std::nullopt)
            measured << *share;
    }
    if (measured.isEmpty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(measured, {}, &PeakShare::share);
    const PeakShare& decisive = bound == Bound::Link ? lowest : highest;
    const bool isShort = decisive.share < sound;
    // A width that was left out might have reached the peak.
    if (isShort && bound != Bound::Link && measured.size() < probes.size())
        return;
    health.shares << Health::Share{bound, decisive.share, isShort};
    if (isShort)
        health.causes << decisive.hints;
}

Health::Level levelOf(const Health& health)
{
    if (!health.failedIds.isEmpty())
        return Health::Level::Failing;
    if (health.failsManyFunctions() || health.fallsShort())
        return Health::Level::Doubtful;
    // A sound link alone says nothing of the card.
    return health.shares.value(0, {Bound::Link}).bound == Bound::Link ? Health::Level::Unknown : Health::Level::Healthy;
}

} // namespace

Health Health::of(const Run& run, const Peaks& peaks, const Catalog& catalog)
{
    Health health;
    for (const TestResult& result : run.results) {
        const bool isConformance = result.unit.isOfConformance();
        for (const Reading& reading : isConformance ? result.readings : QList<Reading>())
            health.conformance.add(reading.functions);
        if (isConformance ? result.summary().countsAsFailed() : isFailure(result.status()))
            health.failedIds << result.id;
        else if (isFailure(result.status()))
            ++health.testsWithFaults;
        health.passedTests += result.status() == Status::Ok ? 1 : 0;
    }
    // Other tools' kernels may fall short of a peak on a sound card.
    for (const auto& [bound, sound] : soundShares)
        addShare(health, run, peaks, run.tool.isClgauge() ? probesOf(bound, catalog) : QStringList(), bound, sound);
    addLowClock(health, run, peaks);
    health.causes.removeDuplicates();
    health.level = levelOf(health);
    return health;
}

bool Health::failsManyFunctions() const
{
    return conformance.failedFunctions * 10 > conformance.functions;
}

bool Health::fallsShort() const
{
    return lowClock || std::ranges::any_of(shares, &Share::isShort);
}

bool Health::isShortOf(Bound bound) const
{
    return std::ranges::any_of(shares, [&](const Share& share) { return share.bound == bound && share.isShort; });
}

} // namespace clgauge

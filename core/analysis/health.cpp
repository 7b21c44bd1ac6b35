#include "core/analysis/health.h"

#include "core/analysis/lanes.h"

#include <algorithm>

namespace clgauge {
namespace {

// Below this share of its peak, a card falls short. The tests have been run on NVIDIA's compute capability 9.0. Any
// other card must lie well below the 80% of arithmetic and of memory that clpeak's users see on sound ones.
double soundShareOf(Bound bound, const Run& run)
{
    const Board& board = run.system.board;
    const bool isMet = computeCapabilityOf(run.capabilities, board) == 90;
    // Links lose much to their protocol and to the host.
    if (bound == Bound::Link)
        return isMet || (board.pcieWidth > 0 && board.pcieWidth < board.cardPcieWidth) ? 0.5 : 0.25;
    if (bound == Bound::Fp32)
        return isMet ? 0.8 : 0.6;
    return isMet ? 0.75 : 0.5;
}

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

void addShare(Health& health, const Run& run, const Peaks& peaks, const QStringList& probes, Bound bound)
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
    const bool isShort = decisive.share < soundShareOf(bound, run);
    // A width that was left out might have reached the peak.
    if (isShort && bound != Bound::Link && measured.size() < probes.size())
        return;
    health.shares << Health::Share{bound, decisive.share, isShort};
    if (isShort)
        health.causes << decisive.hints;
    health.seemsToIssueSingly |= isShort && bound == Bound::Fp32 && decisive.share > 0.4
                                 && amdArchitectureOf(run.device, run.system.board) >= 0x1100;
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

Health Health::of(const Run& run, const Peaks& peaks)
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
        if (isUnsteady(result))
            health.unsteadyIds << result.id;
        health.passedTests += result.status() == Status::Ok ? 1 : 0;
    }
    // Other tools' kernels may fall short of a peak on a sound card.
    if (run.tool.isClgauge()) {
        for (const Bound bound : {Bound::Fp32, Bound::Memory, Bound::Link})
            addShare(health, run, peaks, probesOf(bound, Catalog::of(run.driver.api)), bound);
        health.clock = ClockHealth::of(run, peaks);
    }
    if (health.clock.fallsShort())
        health.causes << peaks.kernelHints();
    health.causes.removeDuplicates();
    health.level = levelOf(health);
    return health;
}

bool isUnsteady(const TestResult& result)
{
    const auto passesWith = [&](Status status) {
        return std::ranges::count(result.readings, status, &Reading::status);
    };
    return !result.unit.isOfConformance() && passesWith(Status::WrongResult) == 1 && passesWith(Status::Ok) >= 2;
}

bool Health::failsManyFunctions() const
{
    return conformance.failedFunctions * 10 > conformance.functions;
}

bool Health::fallsShort() const
{
    return clock.fallsShort() || std::ranges::any_of(shares, &Share::isShort);
}

bool Health::isShortOf(Bound bound) const
{
    return std::ranges::any_of(shares, [&](const Share& share) { return share.bound == bound && share.isShort; });
}

} // namespace clgauge

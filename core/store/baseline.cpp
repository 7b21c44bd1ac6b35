#include "core/store/baseline.h"

#include "core/analysis/verdict.h"
#include "core/store/runindex.h"

namespace clgauge {
namespace {

qsizetype sharedTestCount(const RunSummary& run, const RunSummary& other)
{
    return std::ranges::count_if(run.tests, [&](const TestSummary& test) {
        const TestSummary* counterpart = other.find(test.id);
        return counterpart && counterpart->status != Status::Cancelled;
    });
}

// The best of the latest driver's runs among those that are `eligible`.
const RunSummary* bestOfLatestDriver(const RunSummary& run, const QList<RunSummary>& cardRuns, const auto& eligible)
{
    constexpr int mostConsidered = 20;
    const RunSummary* best = nullptr;
    std::tuple<bool, bool, bool> bestMerit;
    int considered = 0;
    for (const RunSummary& candidate : cardRuns) {
        if (!isNewer(run, candidate) || candidate.driver.api != run.driver.api || !eligible(candidate)
            || (best && !best->driver.isSameSetup(candidate.driver)))
            continue;
        const qsizetype shared = sharedTestCount(run, candidate);
        const std::tuple merit(candidate.tool.name == run.tool.name, 2 * shared > run.tests.size(),
                               areEnoughPasses(candidate.passesMade()));
        if (shared > 0 && (!best || merit > bestMerit)) {
            best = &candidate;
            bestMerit = merit;
        }
        if (best && ++considered == mostConsidered)
            break;
    }
    return best;
}

} // namespace

const RunSummary* baselineFor(const RunSummary& run, const QList<RunSummary>& cardRuns)
{
    // An undervolt or a new cooler leaves the driver as it was.
    if (run.isOfStability())
        return bestOfLatestDriver(run, cardRuns, [](const RunSummary&) { return true; });
    const RunSummary* otherDriver = bestOfLatestDriver(
        run, cardRuns, [&](const RunSummary& candidate) { return !candidate.driver.isSameSetup(run.driver); });
    return otherDriver ? otherDriver : bestOfLatestDriver(run, cardRuns, [](const RunSummary&) { return true; });
}

const RunSummary* runBeforeNewDriver(const Driver& driver, const QList<Driver>& presentDrivers,
                                     const QList<RunSummary>& cardRuns)
{
    const RunSummary* before = nullptr;
    for (const RunSummary& run : cardRuns) {
        if (!run.tool.isClgauge() || run.driver.api != driver.api || run.isOfStability())
            continue;
        if (run.driver.isSameBuild(driver))
            return nullptr;
        const bool isStillPresent =
            std::ranges::any_of(presentDrivers, [&](const Driver& present) { return present.isSameBuild(run.driver); });
        if (!before && run.retestOf.isEmpty() && !run.driver.added && !isStillPresent)
            before = &run;
    }
    return before;
}

bool hasOnlyQuickRuns(const Driver& driver, const QList<RunSummary>& cardRuns)
{
    bool hasRuns = false;
    for (const RunSummary& run : cardRuns) {
        if (!run.tool.isClgauge() || !run.driver.isSameSetup(driver) || run.isOfStability())
            continue;
        if (areEnoughPasses(run.passesMade()))
            return false;
        hasRuns = hasRuns || !areEnoughPasses(run.passes);
    }
    return hasRuns;
}

} // namespace clgauge

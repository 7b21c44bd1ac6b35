#pragma once

#include "core/catalog/catalog.h"
#include "core/engine/target.h"

namespace clgauge {

inline constexpr std::chrono::seconds defaultTestTimeout{60};

// A run still to be measured, or the rest of one.
struct PlannedRun {
    Target target;
    Run run;
};

struct Plan {
    QList<PlannedRun> runs; // Measured in turn, pass by pass, so that drift hits all alike.
    std::chrono::milliseconds timeout = defaultTestTimeout; // Without progress.
    bool sensors = true;
};

PlannedRun plannedRun(const Target& target, const Catalog& catalog, const QStringList& testIds, int passes);

// What becomes of the test in which a run died. Only the user knows whether the driver was to blame.
enum class FatalTest { CountsAsCrashed, IsTriedAgain };

// Goes on with a run that died. Throws an Error unless
// one of the targets is that run's device under that run's driver, and the tests still measure as they did.
PlannedRun resumedRun(Run run, FatalTest fatalTest, const QList<Target>& targets, const Catalog& catalog);

// What this pass still has to measure, in an order that the run's seed decides.
QStringList pendingTests(const Run& run, int pass);

} // namespace clgauge

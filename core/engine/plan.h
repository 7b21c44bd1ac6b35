#pragma once

#include "core/catalog/catalog.h"
#include "core/engine/device.h"
#include "core/engine/programs/programstart.h"

namespace clgauge {

inline constexpr int mostPasses = 200; // So that a run of every test stays under the limit of a file's size.
inline constexpr std::chrono::seconds defaultTestTimeout{60};

// A run still to be measured, or the rest of one.
struct PlannedRun {
    Device device;
    Run run;
    QList<UserProgram> programs; // All that the user has added. No other is ever started.
    bool isResumed = false;
};

struct Plan {
    QList<PlannedRun> runs; // Measured in turn, pass by pass, so that drift hits all alike.
    std::chrono::milliseconds timeout = defaultTestTimeout; // Without progress.
    bool sensors = true;
    std::chrono::milliseconds programLimit = defaultProgramLimit; // For one start.
};

// A row of a program stands for that program. The run's note names those that the catalog lacks.
PlannedRun plannedRun(const Device& device, const Catalog& catalog, const QStringList& testIds, int passes);

// `seconds` is 0 until it is stopped, and `memoryLimitBytes` for all that the card has free.
PlannedRun plannedStability(const Device& device, double seconds, qint64 memoryLimitBytes = 0);

// Has each test measured by the revision that `model` has, where this clgauge still can, so that the two compare.
void adoptRevisions(Run& run, const Run& model, const Catalog& catalog);

// The model's tests, passes and revisions; or its duration, if it is a stability run.
PlannedRun plannedLike(const Run& model, const Device& device, const Catalog& catalog);

// Those that are the model's card. First comes the one under its driver, then one under a driver of that kind.
QList<Device> devicesLike(const Run& model, QList<Device> devices);

// What becomes of the test in which a run died. Only the user knows whether the driver was to blame.
enum class FatalTest { CountsAsCrashed, IsTriedAgain };

// Goes on with a run that died. Throws an Error unless
// one of the devices is that run's device under that run's driver, and the tests still measure as they did.
PlannedRun resumedRun(Run run, FatalTest fatalTest, const QList<Device>& devices, const Catalog& catalog);

// What this pass still has to measure, in an order that the run's seed decides.
QStringList pendingTests(const Run& run, int pass);

} // namespace clgauge

#pragma once

#include "core/analysis/runsummary.h"
#include "core/model/json/runjson.h"
#include "core/model/names.h"

namespace clgauge::test {

// Whatever a run was read from, it can be listed and saved, and reads back the same. An Error here ends the fuzzer too.
inline void requireSoundRun(const Run& run)
{
    const RunSummary summary = RunSummary::of(run, {});
    if (driverName(summary).isEmpty() || (cardName(summary.device).isEmpty() && !run.device.name.isEmpty()))
        qFatal("The run has lost a name.");
    const QByteArray saved = runToJson(run);
    if (const QByteArray again = runToJson(runFromJson(saved)); again != saved)
        qFatal("Saved as\n%sbut read back as\n%s", saved.constData(), again.constData());
}

} // namespace clgauge::test

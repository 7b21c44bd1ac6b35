#include "core/model/upgrade.h"

#include "core/model/notes/release1text.h"
#include "core/model/restate.h"

#include <QVersionNumber>

namespace clgauge {
namespace {

// Up to 1.0.0, notes and shapes were saved as English alone.
void findCodes(Run& run)
{
    QHash<QString, SavedText> known;
    const auto complete = [&](SavedText& text) {
        if (text.isEmpty() || !text.code.isEmpty())
            return;
        if (!known.contains(text.english))
            known.insert(text.english, readRelease1Text(text.english));
        text.code = known.value(text.english).code;
    };
    complete(run.note);
    for (TestResult& result : run.results) {
        for (Reading& reading : result.readings)
            complete(reading.note);
        if (!result.tuning)
            continue;
        complete(result.tuning->shape);
        for (ShapeTrial& trial : result.tuning->trials)
            complete(trial.shape);
    }
}

} // namespace

void upgrade(Run& run)
{
    // Up to 2.0.0, an imported run was saved as its tool had printed it, and did not say which release had read it.
    const bool isOldImport = !run.tool.isClgauge() && !run.tool.restated;
    if (isOldImport || (run.tool.isClgauge() && QVersionNumber::fromString(run.tool.version).majorVersion() < 2))
        findCodes(run);
    if (isOldImport)
        restateImport(run);
    // Release 1.0.0 had these facts only among the capabilities.
    completeDevice(run.device, run.capabilities, run.system.cpu);
}

} // namespace clgauge

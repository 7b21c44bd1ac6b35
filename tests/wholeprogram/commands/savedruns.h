#pragma once

#include "core/model/run.h"

namespace clgauge::test {

// In the test's own store, oldest first.
QList<Run> savedRuns();
qsizetype savedReadings();
void clearSavedRuns();

} // namespace clgauge::test

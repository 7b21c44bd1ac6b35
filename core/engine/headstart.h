#pragma once

#include "core/engine/devicerunner.h"

namespace clgauge {

// What each conformance test has found, by its id.
using OutcomesByTest = QMap<QString, QList<FunctionOutcome>>;

// Whether the run has so much to compile that more cores are worth starting.
bool needsHeadStart(const Run& run, DeviceRunner& own);
// Before any clock runs, this fills the driver's cache with the run's kernels, and checks what it can of its
// conformance tests. Whatever is left undone, each test's own runner does afterwards.
OutcomesByTest takeHeadStart(const Run& run, DeviceRunner& own);

} // namespace clgauge

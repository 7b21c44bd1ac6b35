#pragma once

#include "core/engine/plan.h"

#include <stop_token>

namespace clgauge {

// Conformance tests spend their time compiling, and drivers compile one program at a time in each process. So several
// runners at once take a share of each test. This only saves time: whatever they leave undone, for whatever reason, the
// test's own runner does afterwards. Returns the outcomes by test.
QMap<QString, QList<FunctionOutcome>> checkInParallel(const Target& target, const QStringList& testIds,
                                                      std::chrono::milliseconds timeout, const std::stop_token& stop);

} // namespace clgauge

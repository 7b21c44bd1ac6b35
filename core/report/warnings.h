#pragma once

#include "core/report/comparison.h"

namespace clgauge {

// What casts doubt on each run by itself.
QStringList warningsOf(const Results& results);

// The same, with what casts doubt on the verdicts.
QStringList warningsOf(const Comparison& comparison);

} // namespace clgauge

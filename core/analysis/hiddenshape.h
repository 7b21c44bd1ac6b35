#pragma once

#include "core/model/testresult.h"

namespace clgauge {

// The kernel shape that won before may have slowed or been refused, so that another has taken its place. The test's
// value then understates what a program with the old shape would lose. This gives that change, which is -1 for a
// refused shape.
std::optional<double> hiddenChange(const TestSummary& before, const TestSummary& after, double floor);

} // namespace clgauge

#pragma once

#include "core/runner/conformance/programs/randomprogram.h"

#include <functional>

namespace clgauge::conformance {

// What came of trying a smaller program.
enum class Smaller { StillFails, Works, NoTimeLeft };

// Takes away statements, nesting and operations for as long as the program still fails.
RandomProgram reduced(RandomProgram program, const std::function<Smaller(const RandomProgram&)>& attempt);

} // namespace clgauge::conformance

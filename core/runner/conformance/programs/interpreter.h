#pragma once

#include "core/runner/conformance/programs/randomprogram.h"

#include <array>

namespace clgauge::conformance {

using Lanes = std::array<Bits, 16>;
using ProgramArguments = std::array<Lanes, 3>;

// The results of one work-group, whose size is a power of two.
std::vector<Lanes> interpret(const RandomProgram& program, const std::vector<ProgramArguments>& group);

} // namespace clgauge::conformance

#pragma once

#include "core/runner/opencl/suite/correctness/running/calls.h"

// The parts of correctness.compiler.
namespace clgauge::opencl {

// Control flow, private arrays, structs and aliasing, in functions that the host compiles too.
Checks plainCodeChecks(const Profile& profile);
// Barriers around divergent code, and what else work-items do together.
Checks workGroupChecks();
// Sizes, padding, swizzles and pointers into global memory.
Checks memoryChecks(const Profile& profile);
// Division and shifts by constants, which a compiler turns into other instructions.
Checks constantOperandChecks(const Profile& profile);
// A fixed set of random programs.
Checks generatedChecks(const Profile& profile);

} // namespace clgauge::opencl

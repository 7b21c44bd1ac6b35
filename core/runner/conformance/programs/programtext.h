#pragma once

#include "core/runner/conformance/programs/randomprogram.h"

namespace clgauge::conformance {

// Statements of OpenCL C that take x, y and z, and leave the result in *r. A long program also uses `room`, with a
// value's place for each work-item of the group, and `rounds`, which is 2.
QString inOpenClC(const RandomProgram& program);

// A whole shader on top of calls.glsl, for a program on vectors of up to four lanes.
QString inGlsl(const RandomProgram& program);

} // namespace clgauge::conformance

#pragma once

#include "core/runner/opencl/runtime/session.h"

namespace clgauge::opencl {

// For a timed test whose own check cannot tell the last bits: a driver must not gain speed by giving up accuracy.
// Throws a Failure unless these float functions, built like that program, keep their limits on everyday arguments, and
// denormals are kept where the device promises them. They are named as in approximate.cpp: "sin", "x / y".
// It uses the scratch buffers, so it must come before they are filled.
void expectAccurate(Session& session, const Program& timed, const QStringList& functions);

} // namespace clgauge::opencl

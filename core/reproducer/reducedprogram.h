#pragma once

#include "core/model/reducedcase.h"

namespace clgauge::reproducer {

// The body of a CProgram that launches this case once, and judges its result.
QByteArray bodyOf(const ReducedCase& reduced);

} // namespace clgauge::reproducer

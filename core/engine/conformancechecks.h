#pragma once

#include "core/engine/taker.h"

namespace clgauge {

// Gets a conformance test through, function by function, however many runners that takes down. It goes on from what
// has been found already.
Take takeConformance(Taker& taker, const protocol::Measure& request, const QList<FunctionOutcome>& known);

} // namespace clgauge

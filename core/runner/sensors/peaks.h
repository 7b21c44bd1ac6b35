#pragma once

#include "core/runner/sensors/findsensors.h"

namespace clgauge {

// For Capabilities::peaks. Each is an upper bound, and is left out unless everything it rests on is known.
QMap<QString, double> theoreticalPeaks(const Device& device, const Capabilities& capabilities, const Board& board,
                                       const CardLimits& limits);

} // namespace clgauge

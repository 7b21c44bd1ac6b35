#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/run.h"

namespace clgauge {

inline constexpr std::array everyBound{Bound::Fp16,       Bound::Fp32,       Bound::Fp64,       Bound::Int32,
                                       Bound::MatrixFp16, Bound::MatrixTf32, Bound::MatrixInt8, Bound::MatrixFp64,
                                       Bound::Memory,     Bound::Link};

// In the unit of the tests that it bounds. 0 unless everything that it rests on is known.
double peakAt(double clockMhz, Bound bound, const DeviceDescription& device, const Capabilities& capabilities,
              const Board& board);

// For Capabilities::peaks.
QMap<QString, double> ratedPeaks(const DeviceDescription& device, const Capabilities& capabilities, const Board& board);

} // namespace clgauge

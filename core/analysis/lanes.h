#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/run.h"

namespace clgauge {

// The multiply-adds of this kind that the whole card finishes in a clock. 0 where its maker gives no figure, where
// figures disagree, or where they differ among cards that the driver does not tell apart.
double multiplyAddsInAClock(Bound bound, const DeviceDescription& device, const Capabilities& capabilities,
                            const Board& board);

// An AMD card's architecture as ROCm names it, read as hexadecimal: 0x1030 for gfx1030. 0 if that is not known.
int amdArchitectureOf(const DeviceDescription& device, const Board& board);

// NVIDIA's: 89 for 8.9. 0 for any other card.
int computeCapabilityOf(const Capabilities& capabilities, const Board& board);

// In MHz: the rated clock or, where that is not told, one that every card of its generation exceeds. Otherwise 0.
double leastRatedClock(const Run& run);

} // namespace clgauge

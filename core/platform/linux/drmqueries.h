#pragma once

#include "core/model/system.h"

namespace clgauge::platform {

// Asks the kernel driver of the card at this address through its render node, which any user of the card may do.
void askKernelDriver(Board& board, const QString& pciAddress);

} // namespace clgauge::platform

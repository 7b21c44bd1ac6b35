#pragma once

#include "core/engine/device.h"
#include "core/model/reading.h"

namespace clgauge {

// Why the machine, and not the driver, may have kept this reading from a value. Empty if nothing points to that.
SavedText machineFaultBehind(const Reading& reading, const Device& device);

} // namespace clgauge

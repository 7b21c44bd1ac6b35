#pragma once

#include "core/model/system.h"

namespace clgauge::platform {

// A Board with only its PCIe fields set, from a card's real folder under /sys/devices and the bridges above it.
Board readPcieLink(const QString& folder);

} // namespace clgauge::platform

#pragma once

#include "core/model/devicedescription.h"
#include "core/platform/cardsensors.h"

namespace clgauge {

// Null for a device that is no card, or that cannot be matched with one.
std::unique_ptr<CardSensors> findSensors(const DeviceDescription& device);

} // namespace clgauge

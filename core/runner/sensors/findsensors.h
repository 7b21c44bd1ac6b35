#pragma once

#include "core/platform/cardsensors.h"
#include "core/protocol/messages.h"

namespace clgauge {

// Null for a device that is no card, or that cannot be matched with one.
std::unique_ptr<CardSensors> findSensors(const DeviceDescription& device);

// Adds what the system knows to what a driver, which is loaded, has told of its device.
void completeListing(protocol::ListedDevice& listed);

} // namespace clgauge

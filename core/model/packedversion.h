#pragma once

#include "core/model/run.h"

// A Vulkan driver packs its version into one number, each maker in a way of its own. clpeak unpacks all of them as
// Vulkan does its own version, and so does vkpeak with old drivers.
namespace clgauge {

// Gives an imported Vulkan run that names no platform its driver's true version, where the card tells the maker.
void mendPackedVersion(Run& run);

// The same for a card that is known to be NVIDIA's, whose driver 580.178.04 comes out as 580.712.256.
void mendNvidiaVersion(RunHeader& run);

} // namespace clgauge

#pragma once

#include "core/runner/vulkan/runtime/vk.h"

namespace clgauge::vulkan {

// The devices of whichever drivers the loader finds. The first call opens the loader and makes the process's one
// instance, which is never destroyed. Throws an Error without a loader, and vk::SystemError without a driver.
std::vector<vk::PhysicalDevice> physicalDevices();

} // namespace clgauge::vulkan

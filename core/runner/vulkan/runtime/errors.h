#pragma once

#include "core/runner/harness/failure.h"
#include "core/runner/vulkan/runtime/vk.h"

namespace clgauge::vulkan {

using harness::Failure;

// "VK_ERROR_DEVICE_LOST (-4)"
QString errorName(const vk::SystemError& error);
// "vk::Queue::submit failed with VK_ERROR_DEVICE_LOST (-4)"
SavedText describe(const vk::SystemError& error);
// What a failed call means for a test.
Failure failureOfCall(const vk::SystemError& error);

} // namespace clgauge::vulkan

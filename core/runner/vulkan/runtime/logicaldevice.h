#pragma once

#include "core/runner/vulkan/runtime/deviceinfo.h"

namespace clgauge::vulkan {

// An open device, with the features that the shaders use.
struct LogicalDevice {
    struct QueuePlace {
        std::uint32_t family = 0;
        std::uint32_t index = 0;
    };

    vk::UniqueDevice handle;
    QueuePlace compute;
    // Those of copy engines, where there are such. Otherwise they may be the same queues again.
    QueuePlace uploads;
    QueuePlace downloads;
    vk::PhysicalDeviceMemoryProperties memory;
    bool isDiscrete = false;

    // Throws a Failure for a device that cannot run the shaders.
    static LogicalDevice open(const DeviceInfo& info);
};

} // namespace clgauge::vulkan

#pragma once

#include "core/runner/vulkan/runtime/deviceinfo.h"

namespace clgauge::vulkan {

// An open device, with the features that the shaders use.
struct LogicalDevice {
    struct QueuePlace {
        std::uint32_t family = 0;
        std::uint32_t index = 0;

        bool operator==(const QueuePlace&) const = default;
    };

    vk::UniqueDevice handle;
    QueuePlace compute;
    // Those of copy engines, where there are such. They are the same only on a device that has one queue.
    QueuePlace uploads;
    QueuePlace downloads;
    vk::PhysicalDeviceMemoryProperties memory;
    bool isDiscrete = false;
    vk::PhysicalDevice withBudget; // Null unless the driver tells its budget.

    // Throws a Failure for a device that cannot run the shaders.
    static LogicalDevice open(const DeviceInfo& info);

    // What this process may still allocate there, as far as the driver tells.
    qint64 roomIn(std::uint32_t heap) const;
};

} // namespace clgauge::vulkan

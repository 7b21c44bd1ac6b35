#pragma once

#include "core/catalog/testfacts.h"
#include "core/runner/harness/devicelimits.h"
#include "core/runner/harness/support.h"
#include "core/runner/vulkan/runtime/deviceinfo.h"

namespace clgauge::vulkan {

using harness::Support;

// What benchmarks may base their choices on.
struct DeviceFacts : harness::DeviceLimits {
    DeviceInfo info;
    int subgroupSize = 0;
    qint64 maxImageSide = 0;

    static DeviceFacts of(vk::PhysicalDevice device);

    Support supportOf(Feature feature) const;
    // For integers of 8, 16, 32 or 64 bits.
    Support supportOfIntegers(int bits) const;
    bool subgroupsHave(vk::SubgroupFeatureFlags operations) const;
};

} // namespace clgauge::vulkan

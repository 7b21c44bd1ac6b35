#pragma once

#include "core/model/devicedescription.h"
#include "core/runner/vulkan/runtime/deviceinfo.h"

namespace clgauge::vulkan {

DeviceDescription identify(const DeviceInfo& info);
// In the driver's own words, since each vendor packs the number in its own way.
QString driverVersionOf(const DeviceInfo& info);
Capabilities readCapabilities(const DeviceInfo& info);

// "1.3.230"
QString versionText(std::uint32_t version);

} // namespace clgauge::vulkan

#pragma once

#include "core/runner/harness/measurer.h"

namespace clgauge::vulkan {

// All that the rest of the runner knows of Vulkan. None of it needs Vulkan's headers.

struct FoundDevice {
    std::size_t index;
    DeviceDescription device;
    QString driverVersion;
};

struct FoundDevices {
    QList<FoundDevice> devices;
    QString problem; // Why the loader is missing, or the call that failed.
};

// Loads whichever drivers the loader finds.
FoundDevices findDevices();

// The answer to protocol::ListDevices.
protocol::Devices listDevices(const QString& library);

std::unique_ptr<harness::DeviceMeasurer> measurerOf(const FoundDevice& found, harness::ProgressSink sink);

} // namespace clgauge::vulkan

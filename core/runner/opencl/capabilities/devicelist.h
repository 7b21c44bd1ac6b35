#pragma once

#include "core/protocol/messages.h"
#include "core/runner/opencl/runtime/cl.h"

namespace clgauge {

struct FoundDevice {
    cl_device_id handle;
    DeviceDescription device;
    QString driverVersion;
};

struct FoundDevices {
    QStringList platforms;
    QList<FoundDevice> devices;
    QString problem; // The last call that failed.
};

// Loads whichever drivers the loader finds.
FoundDevices findDevices();

// The answer to protocol::ListDevices.
protocol::Devices listDevices(const QString& library);

} // namespace clgauge

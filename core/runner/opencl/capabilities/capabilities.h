#pragma once

#include "core/model/devicedescription.h"
#include "core/runner/opencl/runtime/cl.h"

// None of these throws: a query that fails leaves its field empty, or its row says how it failed.
namespace clgauge::opencl {

// All but the ordinal, which depends on the driver's other devices.
DeviceDescription identify(cl_device_id device);
QString driverVersionOf(cl_device_id device);
QString nameOf(cl_platform_id platform);

// All but the peaks.
Capabilities readCapabilities(cl_device_id device);

} // namespace clgauge::opencl

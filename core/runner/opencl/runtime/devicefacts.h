#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/devicedescription.h"
#include "core/runner/harness/devicelimits.h"
#include "core/runner/harness/support.h"
#include "core/runner/opencl/runtime/cl.h"

#include <QStringList>
#include <QVersionNumber>

namespace clgauge::opencl {

using harness::Support;

// What benchmarks may base their choices on. A device's name is left out on purpose.
struct DeviceFacts : harness::DeviceLimits {
    QVersionNumber version;
    QStringList extensions;
    GpuVendor vendor = GpuVendor::Other; // Of a GPU only.
    bool hasCompiler = false;
    bool hasDoubles = false;
    bool hasHalves = false;
    bool hasInt64 = false;
    bool isEmulatedGpu = false; // A CPU behind a GPU's compiler, as llvmpipe is. Long kernels take it minutes to build.
    bool hasImages = false;
    bool hasSubGroups = false;
    int nvidiaComputeCapability = 0; // 90 for 9.0. Only a driver that takes inline PTX has one.
    int nvidiaDriverBranch = 0; // 580 for 580.178.04.
    qint64 maxImageSide = 0;

    static DeviceFacts of(const cl::Device& device);

    Support supportOf(Feature feature) const;
};

} // namespace clgauge::opencl

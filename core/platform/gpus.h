#pragma once

#include "core/model/device.h"

#include <QProcessEnvironment>

namespace clgauge {

// The machine to diagnose: its file system's root, which is empty for the real one, and its environment.
struct Machine {
    QString root;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

// A GPU as the kernel sees it.
struct Gpu {
    GpuVendor vendor = GpuVendor::Other;
    QString pciAddress; // Empty for one that is part of the processor's chip.
    int pciDeviceId = 0;
    QString kernelDriver;
    QString renderNode; // "/dev/dri/renderD128"
};

// Those that some OpenCL driver could run on: not a server's management chip or a virtual display.
QList<Gpu> scanGpus(const Machine& machine);

// From the system's PCI database, if it has one.
QString gpuName(const Gpu& gpu, const Machine& machine);

} // namespace clgauge

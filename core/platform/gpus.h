#pragma once

#include "core/model/devicedescription.h"

#include <QProcessEnvironment>

namespace clgauge::platform {

// The machine to look at: what goes before its system paths, which is empty for the real one, and its environment.
struct Machine {
    QString root;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
};

// A device file that a driver must open, and cannot.
struct BlockedNode {
    QString path;
    bool exists = false;
    QString group;
    bool isForMakersDriver = false; // Mesa does without it.
};

// A GPU as the system sees it.
struct Gpu {
    GpuVendor vendor = GpuVendor::Other;
    QString name; // From the system's PCI database; empty if that does not know it.
    QString pciAddress; // Empty for one that is part of the processor's chip.
    int pciDeviceId = 0;
    bool isIntegrated = false;
    bool hasSmallBar = false;
    QString kernelDriver;
    QString kernelDriverVersion;
    QList<BlockedNode> blockedNodes;
    QString makersLibrary; // How the file name of its maker's OpenCL driver starts.
    QString makersLibraryPath; // If that is installed.
    QString makersLibraryVersion; // If it must equal the kernel driver's.
};

// Those that some OpenCL driver could run on: not a server's management chip or a virtual display.
QList<Gpu> scanGpus(const Machine& machine);

} // namespace clgauge::platform

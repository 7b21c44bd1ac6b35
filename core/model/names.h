#pragma once

#include "core/model/run.h"

// What people call cards and drivers. Scripts get what the driver reports instead: DeviceDescription::name and
// Driver::version.
namespace clgauge {

// "AMD Radeon RX 6800" for ROCm's "gfx1030", "Intel Arc A380 Graphics" for "Intel(R) Arc(TM) A380 Graphics".
QString cardName(const DeviceDescription& device);

// The chip that a driver adds to a name, in lower case: "navi21" for "AMD Radeon RX 6800 (RADV NAVI21)", "bmg g21" or
// "0xe20b" for an "Intel(R) Graphics". Empty if there is none.
QString chipInName(const QString& name);

// A reported name without what drivers add to it: "AMD EPYC" for "pthread-znver3-AMD EPYC", "gfx900" for
// "gfx900:xnack-".
QString plainDeviceName(const QString& name);

// Whose driver it is, and its release: "PoCL 3.1", "NVIDIA 580.178.04", "ROCm 6.4", "Mesa rusticl 25.0.7".
QString driverRelease(const DeviceDescription& device, const Driver& driver);

// The compiler that the driver names: "LLVM 15.0.6", "ACO". Empty if it names none.
QString compilerOf(const Run& run);

// Where that driver's developers take reports. Empty if that is not known.
QString trackerOf(const DeviceDescription& device, const Driver& driver);

// The user's name for the driver, or else its release.
QString driverName(const DeviceDescription& device, const Driver& driver);
QString driverName(const RunHeader& run);

} // namespace clgauge

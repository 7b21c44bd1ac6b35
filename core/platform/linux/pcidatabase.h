#pragma once

#include <QString>

namespace clgauge::platform {

// What the system's pci.ids calls a device. A name that it lacks is empty.
struct PciNames {
    QString device; // "Navi 31 [Radeon RX 7900 XT/7900 XTX]"
    QString board; // "NITRO+ RX 7900 XTX Vapor-X"
    QString boardMaker;

    // `folder` is the device's in sysfs. `root` goes before system paths.
    static PciNames of(const QString& folder, const QString& root);
};

} // namespace clgauge::platform

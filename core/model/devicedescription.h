#pragma once

#include "core/model/enumnames.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace clgauge {

enum class DeviceType { Unknown, Gpu, Cpu, Accelerator, Other };

constexpr auto enumNames(DeviceType)
{
    return std::array{"unknown", "gpu", "cpu", "accelerator", "other"};
}

QString displayName(DeviceType type);

// As PCI, and so DeviceDescription::vendorId, numbers them.
enum class GpuVendor { Other = 0, Amd = 0x1002, Nvidia = 0x10de, Intel = 0x8086 };

// Who a device is. Numbers are 0, and texts empty, where the driver or the imported text does not tell.
struct DeviceDescription {
    QString name;
    QString vendor;
    QString platform;
    DeviceType type = DeviceType::Unknown;
    QString openclVersion;
    qint64 vendorId = 0;
    int computeUnits = 0;
    int clockMhz = 0;
    qint64 memoryBytes = 0;
    QString uuid;
    QString pciAddress; // As in sysfs: "0000:01:00.0".
    int ordinal = 0; // Counts the earlier devices of the same name under the same driver.
    QString boardName; // Where `name` is only the chip's.
    int pciDeviceId = 0;
    // These tell people's cards apart once the UUID is gone.
    bool isShared = false;
    QString cardTag;
    QString hostCpu;
    QJsonObject unknown;
};

// From gfx10 on, ROCm counts compute units in pairs, and Mesa does not.
int singleComputeUnits(const QString& reportedName, int computeUnits);

// One row of the Device page. Section and label are English, marked with QT_TRANSLATE_NOOP("Capability", ...).
struct Capability {
    QString section;
    QString label;
    QString query; // "CL_DEVICE_MAX_COMPUTE_UNITS"
    QString value;
    QJsonObject unknown;
};

struct Capabilities {
    QList<Capability> rows;
    QStringList extensions;
    // Theoretical peaks at the rated clock, by metric id or leading part, in the metric's unit; only where known.
    QMap<QString, double> peaks;
    QStringList lacks; // The ids of the features that tests need and the driver does not offer.
    QJsonObject unknown;

    QString value(QStringView query) const;
    std::optional<double> peakOf(const QString& metricId) const;
};

// Fills in what is known elsewhere, for a device that was just listed or that release 1.0.0 saved.
void completeDevice(DeviceDescription& device, const Capabilities& capabilities, const QString& hostCpu);

} // namespace clgauge

#include "core/platform/linux/sysfs.h"

#include <QDir>

namespace clgauge::platform {

std::optional<double> readPositive(const QStringList& paths, double divisor)
{
    for (const QString& path : paths) {
        if (const double value = readAttribute(path).toDouble(); value > 0)
            return value / divisor;
    }
    return std::nullopt;
}

QStringList subfolders(const QString& folder, const QString& pattern)
{
    return QDir(folder).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
}

QString kernelDriverOf(const QString& device)
{
    return QFileInfo(QFileInfo(device + "/driver").symLinkTarget()).fileName();
}

// Drivers that come with the kernel have none of their own.
QString kernelDriverVersionOf(const QString& device, const QString& root)
{
    return readAttribute(root + "/sys/module/" + kernelDriverOf(device) + "/version");
}

bool isIntegratedGpu(const QString& device)
{
    // Intel's always has this address, and only AMD's have a north bridge's voltage.
    const QString hwmon = device + "/hwmon/" + subfolders(device + "/hwmon").value(0);
    return (device.endsWith(u"/0000:00:02.0") && readAttribute(device + "/vendor") == u"0x8086")
           || readAttribute(hwmon + "/in1_label") == u"vddnb";
}

} // namespace clgauge::platform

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

QString numberedFolder(const QString& parent, const QString& stem)
{
    return parent + u'/' + subfolders(parent, stem + "[0-9]*").value(0, stem);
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

qint64 barBytesOf(const QString& device)
{
    // Each line has a first and a last address. Those after the six BARs are the ROM and virtual functions.
    constexpr int bars = 6;
    quint64 largest = 0;
    for (const QString& line : readAttribute(device + "/resource").split(u'\n').mid(0, bars)) {
        const auto address = [&](int field) { return line.section(u' ', field, field).toULongLong(nullptr, 16); };
        if (address(1) > address(0))
            largest = std::max(largest, address(1) - address(0) + 1);
    }
    return isIntegratedGpu(device) ? 0 : static_cast<qint64>(largest);
}

} // namespace clgauge::platform

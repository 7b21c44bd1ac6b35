#include "core/platform/gpus.h"

#include "core/model/files.h"

#include <QCoreApplication>
#include <QDir>

namespace clgauge {
namespace {

QStringList subfolders(const QString& folder, const QString& pattern = "*")
{
    return QDir(folder).entryList({pattern}, QDir::Dirs | QDir::NoDotAndDotDot);
}

Gpu gpuAt(const QString& folder)
{
    const QString node = subfolders(folder + "/drm", "renderD*").value(0);
    return {.kernelDriver = QFileInfo(QFileInfo(folder + "/driver").symLinkTarget()).fileName(),
            .renderNode = node.isEmpty() ? QString() : "/dev/dri/" + node};
}

QString pciDatabaseName(const Gpu& gpu, const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto hex = [](int id) { return QByteArray::number(id, 16).rightJustified(4, '0') + ' '; };
    const QByteArray vendorLine = hex(static_cast<int>(gpu.vendor));
    const QByteArray deviceLine = '\t' + hex(gpu.pciDeviceId);
    bool isInVendor = false;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        if (isInVendor && line.startsWith(deviceLine))
            return QString::fromUtf8(line.mid(deviceLine.size())).trimmed();
        if (!line.startsWith('\t') && !line.startsWith('#'))
            isInVendor = line.startsWith(vendorLine);
    }
    return {};
}

} // namespace

QList<Gpu> scanGpus(const Machine& machine)
{
    QList<Gpu> gpus;
    const QString pci = machine.root + "/sys/bus/pci/devices/";
    for (const QString& address : subfolders(pci)) {
        const auto number = [&](const char* file) {
            return readAttribute(pci + address + u'/' + file).toInt(nullptr, 16);
        };
        constexpr int displayClass = 0x03;
        constexpr int acceleratorClass = 0x12; // AMD's Instinct cards, which the kernel driver tells from other things.
        Gpu gpu = gpuAt(pci + address);
        const int pciClass = number("class") >> 16;
        gpu.vendor = static_cast<GpuVendor>(number("vendor"));
        const bool isKnown =
            gpu.vendor == GpuVendor::Amd || gpu.vendor == GpuVendor::Nvidia || gpu.vendor == GpuVendor::Intel;
        if (!isKnown || (pciClass != displayClass && (pciClass != acceleratorClass || gpu.kernelDriver != u"amdgpu")))
            continue;
        gpu.pciAddress = address;
        gpu.pciDeviceId = number("device");
        gpus << gpu;
    }

    const QStringList onChipDrivers{"panfrost", "panthor", "v3d", "msm", "msm_dpu", "adreno", "asahi"};
    const QString drm = machine.root + "/sys/class/drm/";
    for (const QString& node : subfolders(drm, "renderD*")) {
        if (const Gpu gpu = gpuAt(drm + node + "/device"); onChipDrivers.contains(gpu.kernelDriver))
            gpus << gpu;
    }
    return gpus;
}

QString gpuName(const Gpu& gpu, const Machine& machine)
{
    if (gpu.vendor == GpuVendor::Other)
        return QCoreApplication::translate("Gpu", "Built-in GPU");
    const QMap<GpuVendor, QString> vendors{
        {GpuVendor::Amd, "AMD "}, {GpuVendor::Nvidia, "NVIDIA "}, {GpuVendor::Intel, "Intel "}};
    for (const char* database : {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids"}) {
        if (const QString name = pciDatabaseName(gpu, machine.root + database); !name.isEmpty())
            return vendors[gpu.vendor] + name;
    }
    return vendors[gpu.vendor] + QStringLiteral("GPU %1").arg(gpu.pciDeviceId, 4, 16, QChar(u'0'));
}

} // namespace clgauge

#include "core/platform/gpus.h"
#include "core/model/system.h"
#include "core/platform/drivers.h"
#include "core/platform/linux/pcidatabase.h"
#include "core/platform/linux/sysfs.h"

#include <QDir>
#include <QRegularExpression>

#include <fcntl.h>
#include <unistd.h>

namespace clgauge::platform {
namespace {

QFileInfo findSystemLibrary(const QString& name, const Machine& machine)
{
    QStringList folders = machine.environment.value("LD_LIBRARY_PATH").split(u':', Qt::SkipEmptyParts);
    folders << libraryFoldersOf(machine.root + u'/') << machine.root + "/usr/local/nvidia/lib64";
    for (const QString& folder : std::as_const(folders)) {
        if (const QFileInfoList files = QDir(folder).entryInfoList({name + u'*'}, QDir::Files); !files.isEmpty())
            return files.first();
    }
    return {};
}

void addMakersLibrary(Gpu& gpu, const Machine& machine)
{
    static const QMap<QString, QString> libraries{{"nvidia", "libnvidia-opencl.so"},
                                                  {"amdgpu", "libamdocl64.so"},
                                                  {"i915", "libigdrcl.so"},
                                                  {"xe", "libigdrcl.so"}};
    gpu.makersLibrary = libraries.value(gpu.kernelDriver);
    if (gpu.makersLibrary.isEmpty())
        return;
    const QFileInfo file = findSystemLibrary(gpu.makersLibrary, machine);
    gpu.makersLibraryPath = file.filePath().mid(file.filePath().startsWith(machine.root) ? machine.root.size() : 0);
    static const QRegularExpression versionInName(R"(\.so\.(\d+\.[\d.]+)$)");
    if (gpu.kernelDriver == u"nvidia")
        gpu.makersLibraryVersion = versionInName.match(file.canonicalFilePath()).captured(1);
}

QList<BlockedNode> blockedNodesOf(const Gpu& gpu, const QString& folder, const Machine& machine)
{
    QStringList nodes = subfolders(folder + "/drm", "renderD*").replaceInStrings("renderD", "/dev/dri/renderD");
    if (gpu.kernelDriver == u"nvidia") {
        nodes = {"/dev/nvidiactl", "/dev/nvidia-uvm"};
        static const QRegularExpression minor(R"(Device Minor:\s*(\d+))");
        const QString about = "/proc/driver/nvidia/gpus/" + QFileInfo(folder).fileName() + "/information";
        if (const auto match = minor.match(readAttribute(machine.root + about)); match.hasMatch())
            nodes << "/dev/nvidia" + match.captured(1);
    } else if (gpu.kernelDriver == u"amdgpu") {
        nodes << "/dev/kfd";
    }
    QList<BlockedNode> blocked;
    for (const QString& node : std::as_const(nodes)) {
        const QFileInfo file(machine.root + node);
        const bool isMadeOnFirstUse = !file.exists() && node == u"/dev/nvidia-uvm";
        if (!isMadeOnFirstUse && faccessat(AT_FDCWD, QFile::encodeName(file.filePath()), R_OK | W_OK, AT_EACCESS) != 0)
            blocked.append({node, file.exists(), file.group(), node == u"/dev/kfd"});
    }
    return blocked;
}

Gpu gpuAt(const QString& folder, const Machine& machine)
{
    Gpu gpu{.isIntegrated = isIntegratedGpu(folder),
            .kernelDriver = kernelDriverOf(folder),
            .kernelDriverVersion = kernelDriverVersionOf(folder, machine.root)};
    gpu.blockedNodes = blockedNodesOf(gpu, folder, machine);
    addMakersLibrary(gpu, machine);
    return gpu;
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
        Gpu gpu = gpuAt(pci + address, machine);
        const int pciClass = number("class") >> 16;
        gpu.vendor = static_cast<GpuVendor>(number("vendor"));
        const bool isKnown =
            gpu.vendor == GpuVendor::Amd || gpu.vendor == GpuVendor::Nvidia || gpu.vendor == GpuVendor::Intel;
        if (!isKnown || (pciClass != displayClass && (pciClass != acceleratorClass || gpu.kernelDriver != u"amdgpu")))
            continue;
        gpu.pciAddress = address;
        gpu.pciDeviceId = number("device");
        gpu.name = PciNames::of(pci + address, machine.root).device;
        gpu.hasSmallBar = Board{.barBytes = barBytesOf(pci + address)}.hasSmallBar();
        gpus << gpu;
    }

    const QStringList onChipDrivers{"panfrost", "panthor", "v3d", "msm", "msm_dpu", "adreno", "asahi"};
    const QString drm = machine.root + "/sys/class/drm/";
    for (const QString& node : subfolders(drm, "renderD*")) {
        if (const Gpu gpu = gpuAt(drm + node + "/device", machine); onChipDrivers.contains(gpu.kernelDriver))
            gpus << gpu;
    }
    return gpus;
}

} // namespace clgauge::platform

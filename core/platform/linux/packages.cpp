#include "core/platform/packages.h"
#include "core/platform/filecontent.h"

#include <QRegularExpression>

namespace clgauge::platform {
namespace {

struct Distribution {
    QStringList ids;
    std::array<const char*, 10> packages; // In the order of Installable.
    const char* nvidiasRepository = "";
};

constexpr auto mesaVulkan = "mesa-vulkan-drivers";

// Derivatives come before their bases.
const QList<Distribution> distributions{
    {{"ubuntu"},
     {"mesa-opencl-icd", "pocl-opencl-icd", "intel-opencl-icd", "rocm-opencl-icd", "libnvidia-compute-*",
      "libnvidia-gl-*", mesaVulkan, mesaVulkan, mesaVulkan, mesaVulkan}},
    {{"debian"},
     {"mesa-opencl-icd", "pocl-opencl-icd", "intel-opencl-icd", "rocm-opencl-icd", "nvidia-opencl-icd",
      "nvidia-vulkan-icd", mesaVulkan, mesaVulkan, mesaVulkan, mesaVulkan},
     "non-free"},
    {{"fedora"},
     {"mesa-libOpenCL", "pocl", "intel-compute-runtime", "rocm-opencl", "xorg-x11-drv-nvidia-cuda",
      "xorg-x11-drv-nvidia-libs", mesaVulkan, mesaVulkan, mesaVulkan, mesaVulkan},
     "RPM Fusion"},
    {{"arch", "cachyos"},
     {"opencl-mesa", "pocl", "intel-compute-runtime", "rocm-opencl-runtime", "opencl-nvidia", "nvidia-utils",
      "vulkan-radeon", "vulkan-intel", "vulkan-nouveau", "vulkan-swrast"}},
    {{"opensuse"},
     {"Mesa-libRusticlOpenCL", "pocl", "intel-opencl", "rocm-opencl", "nvidia-compute-G0*", "nvidia-gl-G0*",
      "libvulkan_radeon", "libvulkan_intel", "libvulkan_nouveau", "libvulkan_lvp"},
     "NVIDIA"},
};

// By code name, which derivatives pass on, or else by the start of the version.
const QMap<QString, QList<Installable>> lackingInRelease{
    {"bookworm", {Installable::Rocm, Installable::Nvk}},
    {"trixie", {Installable::IntelOpenCl}},
    {"jammy", {Installable::Rusticl, Installable::Rocm, Installable::Nvk}},
    {"opensuse-leap 15", {Installable::Rocm, Installable::Nvk}},
    {"opensuse-leap 16", {Installable::Nvk}},
};

} // namespace

std::optional<DriverPackage> packageFor(Installable driver, const QString& root)
{
    const QString release = readAttribute(root + "/etc/os-release");
    const auto field = [&](const QString& name) {
        return QRegularExpression(u'^' + name + R"(=["']?([^"'\n]*))", QRegularExpression::MultilineOption)
            .match(release)
            .captured(1);
    };
    const QStringList ids = field("ID_LIKE").split(u' ') << field("ID");
    // Red Hat's systems are like Fedora, but have few of its packages.
    if (field("PLATFORM_ID").startsWith(u"platform:el"))
        return std::nullopt;
    for (const QString& key : {field("VERSION_CODENAME"), field("UBUNTU_CODENAME"), field("DEBIAN_CODENAME"),
                               field("ID") + u' ' + field("VERSION_ID").section(u'.', 0, 0)}) {
        if (lackingInRelease.value(key).contains(driver))
            return DriverPackage{};
    }
    const bool isNvidias = driver == Installable::NvidiaOpenCl || driver == Installable::NvidiaVulkan;
    for (const Distribution& each : distributions) {
        if (std::ranges::find_first_of(ids, each.ids) != ids.end())
            return DriverPackage{each.packages.at(static_cast<std::size_t>(driver)),
                                 isNvidias ? each.nvidiasRepository : ""};
    }
    return std::nullopt;
}

} // namespace clgauge::platform

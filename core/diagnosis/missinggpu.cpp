#include "core/diagnosis/missinggpu.h"

#include "core/diagnosis/installadvice.h"
#include "core/diagnosis/texts.h"
#include "core/engine/device.h"

#include <QCoreApplication>

namespace clgauge {
namespace {

using platform::Gpu;
using platform::Installable;
using platform::Machine;

// Works out why one GPU has no device.
class GpuCase
{
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)

public:
    GpuCase(const Gpu& gpu, const QList<DriverListing>& listings, const Machine& machine)
        : m_gpu(gpu)
        , m_listings(listings)
        , m_machine(machine)
    {
    }

    QString advice() const
    {
        // From the kernel upwards: a fault hides those above it.
        for (const auto check :
             {&GpuCase::kernelDriverAdvice, &GpuCase::rebootAdvice, &GpuCase::permissionAdvice, &GpuCase::barAdvice,
              &GpuCase::icdAdvice, &GpuCase::rusticlAdvice, &GpuCase::failingDriverAdvice}) {
            if (QString advice = (this->*check)(); !advice.isEmpty())
                return advice;
        }
        return packageAdvice();
    }

    QString vulkanAdvice() const
    {
        for (const auto check : {&GpuCase::kernelDriverAdvice, &GpuCase::rebootAdvice, &GpuCase::permissionAdvice}) {
            if (QString advice = (this->*check)(); !advice.isEmpty())
                return advice;
        }
        if (m_gpu.kernelDriver == u"nvidia")
            return tr("Install %1. It also needs libEGL.").arg(named(Installable::NvidiaVulkan));
        const QMap<GpuVendor, Installable> drivers{{GpuVendor::Amd, Installable::Radv},
                                                   {GpuVendor::Intel, Installable::Anv},
                                                   {GpuVendor::Nvidia, Installable::Nvk}};
        return tr("Install %1. If that is installed, the card is too old or too new for it.")
            .arg(drivers.contains(m_gpu.vendor) ? named(drivers[m_gpu.vendor]) : QStringLiteral("Mesa Vulkan"));
    }

private:
    QString named(Installable driver) const { return withItsPackage(driver, m_machine.root); }

    QString rusticlName() const
    {
        const QMap<QString, QString> names{{"amdgpu", "radeonsi"},   {"radeon", "radeonsi"},  {"i915", "iris"},
                                           {"xe", "iris"},           {"panthor", "panfrost"}, {"msm", "freedreno"},
                                           {"msm_dpu", "freedreno"}, {"adreno", "freedreno"}, {"nvidia", ""}};
        return names.value(m_gpu.kernelDriver, m_gpu.kernelDriver);
    }

    const DriverListing* listingOf(const QString& library) const
    {
        const auto found = std::ranges::find_if(m_listings, [&](const DriverListing& listing) {
            return !library.isEmpty() && listing.source.library.contains(library);
        });
        return found == m_listings.end() ? nullptr : &*found;
    }

    QString kernelDriverAdvice() const
    {
        if (m_gpu.kernelDriver.isEmpty())
            return tr(
                "No kernel driver has taken the card. Install its driver and firmware, and reboot; with Secure Boot, "
                "the module must be signed.");
        if (m_gpu.kernelDriver == u"vfio-pci")
            return tr(
                "The card is set aside for a virtual machine. Give it back to its own kernel driver to use it here.");
        return {};
    }

    QString rebootAdvice() const
    {
        const QString& module = m_gpu.kernelDriverVersion;
        const QString& library = m_gpu.makersLibraryVersion;
        if (module.isEmpty() || library.isEmpty() || module == library)
            return {};
        return tr("The kernel module is version %1, but the library is %2: an update awaits a reboot.")
            .arg(module, library);
    }

    QString permissionAdvice() const
    {
        for (const platform::BlockedNode& node : m_gpu.blockedNodes) {
            if (node.isForMakersDriver && !listingOf(m_gpu.makersLibrary))
                continue;
            if (!node.exists)
                return tr("%1 is missing. In a container, pass the device in; otherwise reboot.").arg(node.path);
            return tr("You have no permission on %1. Join the group \"%2\", and log in again.")
                .arg(node.path, node.group);
        }
        return {};
    }

    QString barAdvice() const
    {
        if (m_gpu.vendor != GpuVendor::Intel || !m_gpu.hasSmallBar || !listingOf(m_gpu.makersLibrary))
            return {};
        return tr("Resizable BAR is off, and Intel's OpenCL driver hides an Arc without it. Turn it on in the "
                  "computer's firmware, along with Above 4G Decoding, and turn CSM off.");
    }

    QString icdAdvice() const
    {
        if (m_gpu.makersLibraryPath.isEmpty() || listingOf(m_gpu.makersLibrary))
            return {};
        return tr("Its OpenCL library is there, but no .icd file names it. Write %1 into a new .icd file in "
                  "/etc/OpenCL/vendors, or use it at once by \"Add driver\" or --driver.")
            .arg(m_gpu.makersLibraryPath);
    }

    QString rusticlAdvice() const
    {
        const bool isEnabled = m_machine.environment.value("RUSTICL_ENABLE").contains(rusticlName());
        if (!listingOf("Rusticl") || listingOf(m_gpu.makersLibrary) || isEnabled)
            return {};
        return tr("Mesa's Rusticl is installed, but is off for this card. Set RUSTICL_ENABLE=%1.").arg(rusticlName());
    }

    QString failingDriverAdvice() const
    {
        const DriverListing* listing = listingOf(m_gpu.makersLibrary);
        if (!listing && !rusticlName().isEmpty())
            listing = listingOf("Rusticl");
        if (!listing)
            return {};
        return tr("Its driver, %1, is installed but does not offer this card. That version may not support it, or a "
                  "variable may hide it.")
            .arg(listing->source.title());
    }

    QString packageAdvice() const
    {
        if (m_gpu.kernelDriver == u"nvidia")
            return tr("Install %1.").arg(named(Installable::NvidiaOpenCl));
        QString advice = tr("Install %1, and set RUSTICL_ENABLE=%2.").arg(named(Installable::Rusticl), rusticlName());
        const QMap<GpuVendor, Installable> makers{{GpuVendor::Amd, Installable::Rocm},
                                                  {GpuVendor::Intel, Installable::IntelOpenCl},
                                                  {GpuVendor::Nvidia, Installable::NvidiaOpenCl}};
        if (makers.contains(m_gpu.vendor))
            advice += u' ' + tr("Or install %1.").arg(named(makers[m_gpu.vendor]));
        return advice;
    }

    const Gpu& m_gpu;
    const QList<DriverListing>& m_listings;
    const Machine& m_machine;
};

QString nameOfGpu(const Gpu& gpu)
{
    if (gpu.vendor == GpuVendor::Other)
        return DiagnosisText::tr("Built-in GPU");
    const QMap<GpuVendor, QString> vendors{
        {GpuVendor::Amd, "AMD "}, {GpuVendor::Nvidia, "NVIDIA "}, {GpuVendor::Intel, "Intel "}};
    return vendors[gpu.vendor] + (gpu.name.isEmpty() ? QString::asprintf("GPU %04x", gpu.pciDeviceId) : gpu.name);
}

// Beside a GPU that works: a hybrid laptop's second one, or one that is meant for another container or virtual machine.
bool isLeftOutOnPurpose(const Gpu& gpu)
{
    return gpu.isIntegrated || gpu.kernelDriver == u"vfio-pci"
           || std::ranges::any_of(gpu.blockedNodes,
                                  [](const auto& node) { return !node.exists && !node.isForMakersDriver; });
}

bool isOffered(const Gpu& gpu, qsizetype earlierOfItsVendor, const QList<Device>& devices)
{
    return std::ranges::any_of(devices, [&](const Device& device) {
        const DeviceDescription& described = device.description;
        if (described.type == DeviceType::Cpu)
            return false;
        if (!described.pciAddress.isEmpty())
            return described.pciAddress == gpu.pciAddress;
        // Without an address, a driver's devices of one vendor are taken to be that vendor's first cards.
        const auto alike = std::ranges::count_if(devices, [&](const Device& other) {
            return other.source == device.source && other.description.vendorId == described.vendorId;
        });
        return gpu.vendor == GpuVendor::Other
               || (described.vendorId == static_cast<int>(gpu.vendor) && earlierOfItsVendor < alike);
    });
}

} // namespace

QList<Finding> missingGpus(const QList<DriverListing>& everyListing, const Machine& machine, Api api)
{
    QList<DriverListing> listings = everyListing;
    listings.removeIf([api](const DriverListing& listing) { return listing.source.api != api; });
    const QList<Device> devices = devicesOf(listings);
    const bool hasAGpu =
        std::ranges::any_of(devices, [](const Device& device) { return device.description.type == DeviceType::Gpu; });
    QList<Finding> findings;
    QMap<GpuVendor, qsizetype> seen;
    for (const Gpu& gpu : platform::scanGpus(machine)) {
        const qsizetype earlier = seen[gpu.vendor]++;
        if (isOffered(gpu, earlier, devices))
            continue;
        const QString name = nameOfGpu(gpu);
        const QString place = gpu.pciAddress.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, gpu.pciAddress);
        const QString what =
            gpu.kernelDriver.isEmpty()
                ? GpuCase::tr("%1 is in this machine, but no %2 driver offers it.").arg(place, displayName(api))
                : GpuCase::tr("%1 is in this machine, under the kernel driver %2, but no %3 driver offers it.")
                      .arg(place, gpu.kernelDriver, displayName(api));
        const GpuCase itsCase(gpu, listings, machine);
        findings.append({FindingKind::MissingGpu,
                         name,
                         what,
                         api == Api::Vulkan ? itsCase.vulkanAdvice() : itsCase.advice(),
                         {},
                         (!hasAGpu || !isLeftOutOnPurpose(gpu)) && !isOffered(gpu, earlier, devicesOf(everyListing)),
                         api});
    }
    return findings;
}

} // namespace clgauge

#include "core/runner/opencl/capabilities/capabilities.h"

#include "core/model/notes/phrase.h"
#include "core/runner/opencl/capabilities/capabilityformats.h"
#include "core/runner/opencl/capabilities/capabilitytable.h"
#include "core/runner/opencl/runtime/errors.h"

#include <QUuid>
#include <QVersionNumber>

namespace clgauge::opencl {
namespace {

using capability::valueOf;

struct Answer {
    cl_int code = CL_SUCCESS;
    QByteArray bytes;
};

template<typename Handle>
Answer ask(auto getInfo, Handle handle, cl_uint query)
{
    constexpr size_t maxBytes = 1 << 16;
    size_t size = 0;
    if (const cl_int code = getInfo(handle, query, 0, nullptr, &size); code != CL_SUCCESS || size == 0)
        return {code, {}};
    QByteArray bytes(static_cast<qsizetype>(std::min(size, maxBytes)), '\0');
    const cl_int code = getInfo(handle, query, bytes.size(), bytes.data(), nullptr);
    return {code, code == CL_SUCCESS ? bytes : QByteArray()};
}

Answer ask(cl_device_id device, cl_uint query)
{
    if (query >= CL_DEVICE_TYPE)
        return ask(clGetDeviceInfo, device, query);
    return ask(clGetPlatformInfo, valueOf<cl_platform_id>(ask(device, CL_DEVICE_PLATFORM).bytes), query);
}

QString askText(cl_device_id device, cl_uint query)
{
    return capability::text(ask(device, query).bytes);
}

template<typename T>
T askValue(cl_device_id device, cl_uint query)
{
    return valueOf<T>(ask(device, query).bytes);
}

QStringList sortedExtensions(cl_device_id device)
{
    QStringList extensions = askText(device, CL_DEVICE_EXTENSIONS).split(u' ', Qt::SkipEmptyParts);
    extensions.removeDuplicates();
    extensions.sort();
    return extensions;
}

DeviceType typeFromBits(cl_device_type bits)
{
    // A simulator claims to be all of them, and must not pass for a GPU.
    if (bits & CL_DEVICE_TYPE_CPU)
        return DeviceType::Cpu;
    if (bits & CL_DEVICE_TYPE_GPU)
        return DeviceType::Gpu;
    return bits & CL_DEVICE_TYPE_ACCELERATOR ? DeviceType::Accelerator : DeviceType::Other;
}

QString pciAddressOf(cl_device_id device, const QStringList& extensions)
{
    const auto address = [](uint domain, uint bus, uint slot, uint function) {
        return QString::asprintf("%04x:%02x:%02x.%x", domain, bus, slot, function);
    };
    const auto askIf = [&](QStringView extension, cl_uint query) {
        return extensions.contains(extension) ? ask(device, query).bytes : QByteArray();
    };
    if (const QByteArray bytes = askIf(u"cl_khr_pci_bus_info", CL_DEVICE_PCI_BUS_INFO_KHR); !bytes.isEmpty()) {
        const auto info = valueOf<cl_device_pci_bus_info_khr>(bytes);
        return address(info.pci_domain, info.pci_bus, info.pci_device, info.pci_function);
    }
    // The older, vendors' queries. Khronos's headers have neither AMD's structure nor NVIDIA's names.
    struct AmdTopology {
        cl_uint type;
        std::array<cl_uchar, 17> unused;
        cl_uchar bus, slot, function;
    };
    constexpr cl_uint amdPcie = 1;
    if (const auto amd = valueOf<AmdTopology>(askIf(u"cl_amd_device_attribute_query", CL_DEVICE_TOPOLOGY_AMD));
        amd.type == amdPcie) {
        return address(0, amd.bus, amd.slot, amd.function);
    }
    constexpr cl_uint nvidiaBus = 0x4008;
    constexpr cl_uint nvidiaSlot = 0x4009;
    constexpr cl_uint nvidiaDomain = 0x400A;
    if (const QByteArray bus = askIf(u"cl_nv_device_attribute_query", nvidiaBus); !bus.isEmpty()) {
        const auto slot = askValue<cl_uint>(device, nvidiaSlot);
        return address(askValue<cl_uint>(device, nvidiaDomain), valueOf<cl_uint>(bus), slot >> 3, slot & 7);
    }
    return {};
}

} // namespace

DeviceDescription identify(cl_device_id device)
{
    const QStringList extensions = sortedExtensions(device);
    DeviceDescription identity{
        .name = askText(device, CL_DEVICE_NAME),
        .vendor = askText(device, CL_DEVICE_VENDOR),
        .platform = askText(device, CL_PLATFORM_NAME),
        .type = typeFromBits(askValue<cl_device_type>(device, CL_DEVICE_TYPE)),
        .openclVersion = askText(device, CL_DEVICE_VERSION),
        .vendorId = askValue<cl_uint>(device, CL_DEVICE_VENDOR_ID),
        .computeUnits = askValue<cl_int>(device, CL_DEVICE_MAX_COMPUTE_UNITS),
        .clockMhz = askValue<cl_int>(device, CL_DEVICE_MAX_CLOCK_FREQUENCY),
        .memoryBytes = askValue<cl_long>(device, CL_DEVICE_GLOBAL_MEM_SIZE),
        .pciAddress = pciAddressOf(device, extensions),
    };
    // Mesa's software rasterisers call themselves GPUs.
    if (identity.name.startsWith(u"llvmpipe") || identity.name.startsWith(u"softpipe"))
        identity.type = DeviceType::Cpu;
    if (extensions.contains(u"cl_khr_device_uuid")) {
        if (const QUuid uuid = QUuid::fromRfc4122(ask(device, CL_DEVICE_UUID_KHR).bytes); !uuid.isNull())
            identity.uuid = uuid.toString(QUuid::WithoutBraces);
    }
    return identity;
}

QString driverVersionOf(cl_device_id device)
{
    return askText(device, CL_DRIVER_VERSION);
}

QString nameOf(cl_platform_id platform)
{
    return capability::text(ask(clGetPlatformInfo, platform, CL_PLATFORM_NAME).bytes);
}

Capabilities readCapabilities(cl_device_id device)
{
    Capabilities capabilities{.extensions = sortedExtensions(device)};
    const auto version = QVersionNumber::fromString(askText(device, CL_DEVICE_VERSION).section(u' ', 1, 1));
    const auto passes = [&](const capability::Gate& gate) {
        return version.majorVersion() * 100 + version.minorVersion() * 10 >= gate.version
               && (!gate.extension || capabilities.extensions.contains(QLatin1String(gate.extension)))
               && (!gate.feature || askValue<cl_bool>(device, gate.feature));
    };
    for (const capability::Section& section : capability::table()) {
        for (const capability::Row& row : section.rows) {
            if (!passes(section.gate) || !passes(row.gate))
                continue;
            const Answer answer = ask(device, row.query.id);
            const QString value = answer.code == CL_SUCCESS
                                      ? row.format(answer.bytes)
                                      : SavedText(Phrase::QueryFailed, errorName(answer.code)).english;
            capabilities.rows << Capability{section.title, row.label, row.query.name, value};
        }
    }
    return capabilities;
}

} // namespace clgauge::opencl

#include "core/runner/vulkan/capabilities/capabilities.h"

#include <QUuid>

namespace clgauge::vulkan {
namespace {

DeviceType typeOf(vk::PhysicalDeviceType type)
{
    if (type == vk::PhysicalDeviceType::eOther)
        return DeviceType::Other;
    return type == vk::PhysicalDeviceType::eCpu ? DeviceType::Cpu : DeviceType::Gpu;
}

QString vendorName(std::uint32_t id)
{
    static const QMap<std::uint32_t, QString> names{
        {0x1002, "AMD"},      {0x1010, "Imagination"}, {0x106b, "Apple"}, {0x10de, "NVIDIA"},         {0x13b5, "Arm"},
        {0x14e4, "Broadcom"}, {0x5143, "Qualcomm"},    {0x8086, "Intel"}, {VK_VENDOR_ID_MESA, "Mesa"}};
    return names.value(id);
}

} // namespace

QString versionText(std::uint32_t version)
{
    return QStringLiteral("%1.%2.%3")
        .arg(version >> 22)
        .arg(VK_API_VERSION_MINOR(version))
        .arg(VK_API_VERSION_PATCH(version));
}

DeviceDescription identify(const DeviceInfo& info)
{
    const vk::PhysicalDeviceProperties& properties = info.properties;
    DeviceDescription device{
        .name = QString::fromUtf8(properties.deviceName.data()),
        .vendor = vendorName(properties.vendorID),
        .platform = QString::fromUtf8(info.v12.driverName.data()),
        .type = typeOf(properties.deviceType),
        .openclVersion = "Vulkan " + versionText(properties.apiVersion),
        .vendorId = properties.vendorID,
        .computeUnits = info.computeUnits(),
        .memoryBytes = info.memoryBytes(),
    };
    if (const QUuid uuid = QUuid::fromRfc4122(QByteArrayView(info.v11.deviceUUID.data(), VK_UUID_SIZE)); !uuid.isNull())
        device.uuid = uuid.toString(QUuid::WithoutBraces);
    if (info.isRecentEnough() && info.has(VK_EXT_PCI_BUS_INFO_EXTENSION_NAME)) {
        const auto& pci = info.pci;
        device.pciAddress =
            QString::asprintf("%04x:%02x:%02x.%x", pci.pciDomain, pci.pciBus, pci.pciDevice, pci.pciFunction);
        device.pciDeviceId = static_cast<int>(properties.deviceID & 0xFFFF);
    }
    return device;
}

QString driverVersionOf(const DeviceInfo& info)
{
    const QString words = QString::fromUtf8(info.v12.driverInfo.data()).simplified();
    return words.isEmpty() ? versionText(info.properties.driverVersion) : words;
}

} // namespace clgauge::vulkan

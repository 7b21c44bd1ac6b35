#include "core/runner/vulkan/capabilities/capabilities.h"

#include <QLocale>

namespace clgauge::vulkan {
namespace {

// Values are saved and compared between runs, so they follow no locale.

QString yesOrNo(vk::Bool32 value)
{
    return value ? "Yes" : "No";
}

QString number(auto value)
{
    return QString::number(value);
}

QString hexadecimal(std::uint32_t value)
{
    return "0x" + QString::number(value, 16);
}

QString dataSize(quint64 bytes)
{
    return QLocale::c().formattedDataSize(static_cast<qint64>(std::min<quint64>(bytes, INT64_MAX))).remove(".00");
}

QString text(const auto& characters)
{
    return QString::fromUtf8(characters.data());
}

QString dimensions(const auto& sizes)
{
    return QStringLiteral("%1 × %2 × %3").arg(sizes[0]).arg(sizes[1]).arg(sizes[2]);
}

// Of an enumeration, or of a set of flags, which the bindings write as "{ A | B }".
QString names(auto value)
{
    return QString::fromStdString(vk::to_string(value)).remove(u'{').remove(u'}').replace(" |", ",").trimmed();
}

QString conformanceText(const vk::ConformanceVersion& version)
{
    return QString::asprintf("%d.%d.%d.%d", version.major, version.minor, version.subminor, version.patch);
}

// A row's query is the member's name in the specification. Features are known by that name alone.
// clang-format off
#define ROW(label, structure, member, format) rows.append({section, label, #member, format((structure).member)})
#define FLAG(structure, member) ROW(#member, structure, member, yesOrNo)

void addBasics(QList<Capability>& rows, const DeviceInfo& info)
{
    const vk::PhysicalDeviceLimits& limits = info.properties.limits;
    QString section = QT_TRANSLATE_NOOP("Capability", "Device");
    ROW(QT_TRANSLATE_NOOP("Capability", "Name"), info.properties, deviceName, text);
    ROW(QT_TRANSLATE_NOOP("Capability", "Vendor ID"), info.properties, vendorID, hexadecimal);
    ROW(QT_TRANSLATE_NOOP("Capability", "Device ID"), info.properties, deviceID, hexadecimal);
    ROW(QT_TRANSLATE_NOOP("Capability", "Type"), info.properties, deviceType, names);
    if (info.nvidia.shaderSMCount > 0)
        ROW(QT_TRANSLATE_NOOP("Capability", "Compute units"), info.nvidia, shaderSMCount, number);
    if (info.amd.activeComputeUnitCount > 0)
        ROW(QT_TRANSLATE_NOOP("Capability", "Compute units"), info.amd, activeComputeUnitCount, number);

    section = QT_TRANSLATE_NOOP("Capability", "Versions");
    ROW("Vulkan", info.properties, apiVersion, versionText);
    ROW(QT_TRANSLATE_NOOP("Capability", "Platform"), info.v12, driverName, text);
    ROW(QT_TRANSLATE_NOOP("Capability", "Driver"), info.v12, driverInfo, text);
    ROW(QT_TRANSLATE_NOOP("Capability", "Conformance tests passed"), info.v12, conformanceVersion, conformanceText);

    section = QT_TRANSLATE_NOOP("Capability", "Work sizes");
    ROW(QT_TRANSLATE_NOOP("Capability", "Largest work-group"), limits, maxComputeWorkGroupInvocations, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Work-items by dimension"), limits, maxComputeWorkGroupSize, dimensions);
    ROW(QT_TRANSLATE_NOOP("Capability", "Work-groups by dimension"), limits, maxComputeWorkGroupCount, dimensions);

    section = QT_TRANSLATE_NOOP("Capability", "Sub-groups");
    ROW(QT_TRANSLATE_NOOP("Capability", "Sub-group size"), info.v11, subgroupSize, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Operations"), info.v11, subgroupSupportedOperations, names);
    if (info.subgroupSize.maxSubgroupSize > 0) {
        ROW(QT_TRANSLATE_NOOP("Capability", "Smallest sub-group"), info.subgroupSize, minSubgroupSize, number);
        ROW(QT_TRANSLATE_NOOP("Capability", "Largest sub-group"), info.subgroupSize, maxSubgroupSize, number);
        ROW(QT_TRANSLATE_NOOP("Capability", "Sub-groups in a work-group"), info.subgroupSize, maxComputeWorkgroupSubgroups, number);
    }

    section = QT_TRANSLATE_NOOP("Capability", "Images");
    ROW(QT_TRANSLATE_NOOP("Capability", "2D width"), limits, maxImageDimension2D, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "3D width"), limits, maxImageDimension3D, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Pixels in a buffer image"), limits, maxTexelBufferElements, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Images in an array"), limits, maxImageArrayLayers, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Samplers"), limits, maxPerStageDescriptorSamplers, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Images read by a kernel"), limits, maxPerStageDescriptorSampledImages, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Images written by a kernel"), limits, maxPerStageDescriptorStorageImages, number);

    section = QT_TRANSLATE_NOOP("Capability", "Queues");
    ROW(QT_TRANSLATE_NOOP("Capability", "Timer resolution in ns"), limits, timestampPeriod, number);
    for (std::size_t i = 0; i < info.queueFamilies.size(); ++i) {
        const vk::QueueFamilyProperties& family = info.queueFamilies[i];
        rows.append({section, QT_TRANSLATE_NOOP("Capability", "Queue family"), QStringLiteral("queueFamilies[%1]").arg(i),
                     number(family.queueCount) + " × " + names(family.queueFlags)});
    }
}

void addMemory(QList<Capability>& rows, const DeviceInfo& info)
{
    const vk::PhysicalDeviceLimits& limits = info.properties.limits;
    const QString section = QT_TRANSLATE_NOOP("Capability", "Memory");
    ROW(QT_TRANSLATE_NOOP("Capability", "Largest allocation"), info.v11, maxMemoryAllocationSize, dataSize);
    ROW(QT_TRANSLATE_NOOP("Capability", "Allocations"), limits, maxMemoryAllocationCount, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Largest buffer of a shader"), limits, maxStorageBufferRange, dataSize);
    ROW(QT_TRANSLATE_NOOP("Capability", "Buffers of a shader"), limits, maxPerStageDescriptorStorageBuffers, number);
    ROW(QT_TRANSLATE_NOOP("Capability", "Base address alignment"), limits, minStorageBufferOffsetAlignment, dataSize);
    ROW(QT_TRANSLATE_NOOP("Capability", "Local memory"), limits, maxComputeSharedMemorySize, dataSize);
    ROW(QT_TRANSLATE_NOOP("Capability", "Constant buffer"), limits, maxUniformBufferRange, dataSize);
    ROW(QT_TRANSLATE_NOOP("Capability", "Push constants"), limits, maxPushConstantsSize, dataSize);
    for (std::uint32_t i = 0; i < info.memory.memoryHeapCount; ++i) {
        const vk::MemoryHeap& heap = info.memory.memoryHeaps[i];
        rows.append({section, QT_TRANSLATE_NOOP("Capability", "Heap"), QStringLiteral("memoryHeaps[%1]").arg(i),
                     (dataSize(heap.size) + u' ' + names(heap.flags)).trimmed()});
    }
    for (std::uint32_t i = 0; i < info.memory.memoryTypeCount; ++i) {
        const vk::MemoryType& type = info.memory.memoryTypes[i];
        rows.append({section, QT_TRANSLATE_NOOP("Capability", "Memory type"), QStringLiteral("memoryTypes[%1]").arg(i),
                     QStringLiteral("memoryHeaps[%1] %2").arg(type.heapIndex).arg(names(type.propertyFlags)).trimmed()});
    }
}

void addFeatures(QList<Capability>& rows, const DeviceInfo& info)
{
    const DeviceFeatures& features = info.features;
    QString section = QT_TRANSLATE_NOOP("Capability", "Arithmetic");
    FLAG(features.v12, shaderFloat16);
    FLAG(features.base.features, shaderFloat64);
    FLAG(features.v12, shaderInt8);
    FLAG(features.base.features, shaderInt16);
    FLAG(features.base.features, shaderInt64);
    FLAG(features.dotProduct, shaderIntegerDotProduct);
    FLAG(info.dotProduct, integerDotProduct4x8BitPackedUnsignedAccelerated);
    FLAG(info.dotProduct, integerDotProduct4x8BitPackedSignedAccelerated);
#define FLAGS_BY_PRECISION(stem) FLAG(info.v12, stem##16); FLAG(info.v12, stem##32); FLAG(info.v12, stem##64)
    FLAGS_BY_PRECISION(shaderSignedZeroInfNanPreserveFloat);
    FLAGS_BY_PRECISION(shaderDenormPreserveFloat);
    FLAGS_BY_PRECISION(shaderDenormFlushToZeroFloat);
    FLAGS_BY_PRECISION(shaderRoundingModeRTEFloat);
    FLAGS_BY_PRECISION(shaderRoundingModeRTZFloat);
#undef FLAGS_BY_PRECISION

    section = QT_TRANSLATE_NOOP("Capability", "Features");
    FLAG(features.base.features, robustBufferAccess);
    FLAG(features.base.features, sparseBinding);
    FLAG(features.v11, storageBuffer16BitAccess);
    FLAG(features.v11, variablePointers);
    FLAG(features.v12, storageBuffer8BitAccess);
    FLAG(features.v12, shaderBufferInt64Atomics);
    FLAG(features.v12, shaderSharedInt64Atomics);
    FLAG(features.v12, shaderSubgroupExtendedTypes);
    FLAG(features.v12, bufferDeviceAddress);
    FLAG(features.v12, scalarBlockLayout);
    FLAG(features.v12, descriptorIndexing);
    FLAG(features.v12, timelineSemaphore);
    FLAG(features.v12, vulkanMemoryModel);
    FLAG(features.subgroupSize, subgroupSizeControl);
    FLAG(features.subgroupSize, computeFullSubgroups);
    FLAG(features.executables, pipelineExecutableInfo);
}

#undef FLAG
#undef ROW
// clang-format on

void addMatrixShapes(QList<Capability>& rows, const DeviceInfo& info)
{
    QMap<QString, QStringList> sizesByTypes;
    for (const MatrixShape& shape : info.matrixShapes) {
        sizesByTypes[QStringLiteral("%1 × %2 + %3").arg(shape.a, shape.b, shape.sum)]
            << QStringLiteral("%1x%2x%3").arg(shape.m).arg(shape.n).arg(shape.k);
    }
    for (const auto& [types, sizes] : sizesByTypes.asKeyValueRange())
        rows.append({QT_TRANSLATE_NOOP("Capability", "Matrix shapes"), types, types, sizes.join(", ")});
}

} // namespace

Capabilities readCapabilities(const DeviceInfo& info)
{
    Capabilities capabilities{.extensions = info.extensions};
    addBasics(capabilities.rows, info);
    addMemory(capabilities.rows, info);
    if (info.isRecentEnough())
        addFeatures(capabilities.rows, info);
    addMatrixShapes(capabilities.rows, info);
    return capabilities;
}

} // namespace clgauge::vulkan

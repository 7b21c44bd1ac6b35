#include "core/runner/vulkan/runtime/deviceinfo.h"

#include <span>

namespace clgauge::vulkan {
namespace {

void chain(auto& head, auto& structure)
{
    structure.pNext = std::exchange(head.pNext, &structure);
}

void readProperties(DeviceInfo& info)
{
    vk::PhysicalDeviceProperties2 head;
    chain(head, info.v11);
    chain(head, info.v12);
    const auto add = [&](const char* extension, auto& structure) {
        if (info.has(extension))
            chain(head, structure);
    };
    add(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME, info.subgroupSize);
    add(VK_KHR_SHADER_INTEGER_DOT_PRODUCT_EXTENSION_NAME, info.dotProduct);
    add(VK_EXT_PCI_BUS_INFO_EXTENSION_NAME, info.pci);
    add(VK_NV_SHADER_SM_BUILTINS_EXTENSION_NAME, info.nvidia);
    add(VK_AMD_SHADER_CORE_PROPERTIES_2_EXTENSION_NAME, info.amd);
    info.handle.getProperties2(&head);
}

QList<MatrixShape> matrixShapesOf([[maybe_unused]] const DeviceInfo& info)
{
    QList<MatrixShape> shapes;
#ifdef VK_KHR_cooperative_matrix
    if (!info.features.matrix.cooperativeMatrix)
        return shapes;
    const auto nameOf = [](vk::ComponentTypeKHR type) {
        const QString name = QString::fromStdString(vk::to_string(type)).remove("KHR").remove("EXT").toLower();
        return QString(name).replace("sint", "int").replace("float8e", "floate") + "_t";
    };
    for (const auto& shape : info.handle.getCooperativeMatrixPropertiesKHR()) {
        if (shape.scope == vk::ScopeKHR::eSubgroup && shape.CType == shape.ResultType && !shape.saturatingAccumulation)
            shapes.append({static_cast<int>(shape.MSize), static_cast<int>(shape.NSize), static_cast<int>(shape.KSize),
                           nameOf(shape.AType), nameOf(shape.BType), nameOf(shape.CType)});
    }
#endif
    return shapes;
}

} // namespace

bool DeviceFeatures::hasBfloats() const
{
#ifdef VK_KHR_shader_bfloat16
    return bfloat16.shaderBFloat16Type;
#else
    return false;
#endif
}

std::vector<const char*> DeviceFeatures::link(const QStringList& extensions)
{
    base.pNext = nullptr;
    chain(base, v11);
    chain(base, v12);
    std::vector<const char*> linked;
    const auto add = [&](const char* extension, auto& structure) {
        if (extensions.contains(QLatin1String(extension))) {
            chain(base, structure);
            linked.push_back(extension);
        }
    };
    add(VK_KHR_SHADER_INTEGER_DOT_PRODUCT_EXTENSION_NAME, dotProduct);
    add(VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME, subgroupSize);
    add(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME, executables);
#ifdef VK_KHR_cooperative_matrix
    add(VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME, matrix);
#endif
#ifdef VK_KHR_shader_bfloat16
    add(VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME, bfloat16);
#endif
#ifdef VK_EXT_shader_float8
    add(VK_EXT_SHADER_FLOAT8_EXTENSION_NAME, float8);
#endif
    return linked;
}

DeviceInfo DeviceInfo::of(vk::PhysicalDevice device)
{
    DeviceInfo info{.handle = device,
                    .properties = device.getProperties(),
                    .memory = device.getMemoryProperties(),
                    .queueFamilies = device.getQueueFamilyProperties()};
    for (const vk::ExtensionProperties& extension : device.enumerateDeviceExtensionProperties())
        info.extensions << QString::fromLatin1(extension.extensionName.data());
    info.extensions.sort();
    if (!info.isRecentEnough()) {
        info.features.base.features = device.getFeatures();
        return info;
    }
    readProperties(info);
    info.features.link(info.extensions);
    device.getFeatures2(&info.features.base);
    info.matrixShapes = matrixShapesOf(info);
    return info;
}

bool DeviceInfo::mayRequireSubgroupsOf(std::uint32_t size) const
{
    return features.subgroupSize.subgroupSizeControl && size >= subgroupSize.minSubgroupSize
           && size <= subgroupSize.maxSubgroupSize
           && (subgroupSize.requiredSubgroupSizeStages & vk::ShaderStageFlagBits::eCompute);
}

qint64 DeviceInfo::memoryBytes() const
{
    vk::DeviceSize largest = 0;
    for (const vk::MemoryHeap& heap : std::span(memory.memoryHeaps.data(), memory.memoryHeapCount)) {
        if (heap.flags & vk::MemoryHeapFlagBits::eDeviceLocal)
            largest = std::max(largest, heap.size);
    }
    return static_cast<qint64>(largest);
}

} // namespace clgauge::vulkan

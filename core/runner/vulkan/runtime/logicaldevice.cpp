#include "core/runner/vulkan/runtime/logicaldevice.h"

#include "core/model/notes/phrase.h"
#include "core/runner/vulkan/runtime/errors.h"

namespace clgauge::vulkan {
namespace {

// Only what the shaders use, since other features cost speed: robust buffer access, for one.
DeviceFeatures wantedOf(const DeviceFeatures& offered)
{
    DeviceFeatures wanted = offered;
    const vk::PhysicalDeviceFeatures& base = offered.base.features;
    wanted.base.features = vk::PhysicalDeviceFeatures{
        .shaderFloat64 = base.shaderFloat64, .shaderInt64 = base.shaderInt64, .shaderInt16 = base.shaderInt16};
    wanted.v11 = vk::PhysicalDeviceVulkan11Features{.storageBuffer16BitAccess = offered.v11.storageBuffer16BitAccess};
    wanted.v12 = vk::PhysicalDeviceVulkan12Features{.shaderFloat16 = offered.v12.shaderFloat16,
                                                    .shaderInt8 = offered.v12.shaderInt8,
                                                    .vulkanMemoryModel = offered.v12.vulkanMemoryModel};
    wanted.v12.vulkanMemoryModelDeviceScope = offered.v12.vulkanMemoryModelDeviceScope;
#ifdef VK_KHR_cooperative_matrix
    wanted.matrix.cooperativeMatrixRobustBufferAccess = VK_FALSE;
#endif
    return wanted;
}

std::optional<std::uint32_t> familyWith(const DeviceInfo& info, vk::QueueFlags mask, vk::QueueFlags flags)
{
    for (std::uint32_t family = 0; family < info.queueFamilies.size(); ++family) {
        if ((info.queueFamilies[family].queueFlags & mask) == flags)
            return family;
    }
    return std::nullopt;
}

// The compositor shares the graphics queue. NVIDIA's driver gives each program slices of time, whichever it takes.
std::optional<std::uint32_t> computingFamily(const DeviceInfo& info)
{
    using enum vk::QueueFlagBits;
    const auto apart = info.isNvidiasOwn() ? std::nullopt : familyWith(info, eGraphics | eCompute, eCompute);
    return apart ? apart : familyWith(info, eCompute, eCompute);
}

std::uint32_t copyingFamily(const DeviceInfo& info, std::uint32_t computing)
{
    using enum vk::QueueFlagBits;
    if (const auto engines = familyWith(info, eGraphics | eCompute | eTransfer, eTransfer))
        return *engines;
    return info.queueFamilies[computing].queueCount > 1 ? computing
                                                        : familyWith(info, eGraphics, eGraphics).value_or(computing);
}

} // namespace

qint64 LogicalDevice::roomIn(std::uint32_t heap) const
{
    vk::PhysicalDeviceMemoryBudgetPropertiesEXT budget;
    vk::PhysicalDeviceMemoryProperties2 head{.pNext = &budget};
    if (withBudget)
        withBudget.getMemoryProperties2(&head);
    if (budget.heapBudget[heap] == 0)
        return static_cast<qint64>(memory.memoryHeaps[heap].size);
    return static_cast<qint64>(budget.heapBudget[heap]) - static_cast<qint64>(budget.heapUsage[heap]);
}

LogicalDevice LogicalDevice::open(const DeviceInfo& info)
{
    const auto computing = computingFamily(info);
    if (!info.isRecentEnough() || !computing)
        throw Failure(Status::Unsupported, {Phrase::NotOffered, QStringLiteral("Vulkan 1.2")});

    LogicalDevice device{.compute = {*computing},
                         .memory = info.memory,
                         .isDiscrete = info.properties.deviceType == vk::PhysicalDeviceType::eDiscreteGpu,
                         .withBudget =
                             info.has(VK_EXT_MEMORY_BUDGET_EXTENSION_NAME) ? info.handle : vk::PhysicalDevice()};
    const std::uint32_t family = copyingFamily(info, *computing);
    device.downloads = {family, std::min(1U, info.queueFamilies[family].queueCount - 1)};
    device.uploads = device.downloads.index > 0 ? QueuePlace{family} : device.compute;

    const std::array priorities{1.0F, 1.0F};
    std::vector<vk::DeviceQueueCreateInfo> queues{{.queueFamilyIndex = device.downloads.family,
                                                   .queueCount = device.downloads.index + 1,
                                                   .pQueuePriorities = priorities.data()}};
    if (family != *computing)
        queues.push_back({.queueFamilyIndex = *computing, .queueCount = 1, .pQueuePriorities = priorities.data()});

    DeviceFeatures features = wantedOf(info.features);
    std::vector<const char*> extensions = features.link(info.extensions);
    if (info.has(VK_EXT_CALIBRATED_TIMESTAMPS_EXTENSION_NAME))
        extensions.push_back(VK_EXT_CALIBRATED_TIMESTAMPS_EXTENSION_NAME);
    device.handle =
        info.handle.createDeviceUnique({.pNext = &features.base,
                                        .queueCreateInfoCount = static_cast<std::uint32_t>(queues.size()),
                                        .pQueueCreateInfos = queues.data(),
                                        .enabledExtensionCount = static_cast<std::uint32_t>(extensions.size()),
                                        .ppEnabledExtensionNames = extensions.data()});
    return device;
}

} // namespace clgauge::vulkan

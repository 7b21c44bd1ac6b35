#include "core/runner/vulkan/runtime/devicefacts.h"

#include "core/model/notes/phrase.h"
#include "core/platform/machine.h"

#include <thread>

namespace clgauge::vulkan {
namespace {

// AMD's own drivers offer matrices on every Radeon. The units came with RDNA 3, as did dot products of mixed signs.
bool emulatesMatrices(const DeviceInfo& info)
{
    return (info.v12.driverID == vk::DriverId::eAmdOpenSource || info.v12.driverID == vk::DriverId::eAmdProprietary)
           && !info.dotProduct.integerDotProduct4x8BitPackedMixedSignednessAccelerated;
}

} // namespace

DeviceFacts DeviceFacts::of(vk::PhysicalDevice device)
{
    DeviceFacts facts;
    facts.info = DeviceInfo::of(device);
    const DeviceInfo& info = facts.info;
    const vk::PhysicalDeviceLimits& limits = info.properties.limits;

    facts.isCpu = info.properties.deviceType == vk::PhysicalDeviceType::eCpu;
    facts.computeUnits =
        std::max(1, facts.isCpu ? static_cast<int>(std::thread::hardware_concurrency()) : info.computeUnits());
    facts.maxGroupSize = std::min(limits.maxComputeWorkGroupInvocations, limits.maxComputeWorkGroupSize[0]);
    facts.localBytes = limits.maxComputeSharedMemorySize;
    facts.maxAllocation =
        static_cast<qint64>(std::min<vk::DeviceSize>(limits.maxStorageBufferRange, info.v11.maxMemoryAllocationSize));
    facts.memoryBytes = info.memoryBytes();
    facts.hasOwnMemory = info.properties.deviceType == vk::PhysicalDeviceType::eDiscreteGpu;
    facts.memoryBudget = facts.hasOwnMemory ? facts.memoryBytes / 2
                                            : std::min(facts.memoryBytes / 2, platform::physicalMemoryBytes() / 4);
    facts.subgroupSize = static_cast<int>(info.v11.subgroupSize);
    facts.maxImageSide = limits.maxImageDimension2D;
    return facts;
}

Support DeviceFacts::supportOf(Feature feature) const
{
    const DeviceFeatures& features = info.features;
    switch (feature) {
    case Feature::Halves:
        return Support::ofFeature(Phrase::HalfPrecision, features.v12.shaderFloat16);
    case Feature::Doubles:
        return Support::ofFeature(Phrase::DoublePrecision, features.base.features.shaderFloat64);
    case Feature::Int64:
        return supportOfIntegers(64);
    case Feature::SubGroups:
        using enum vk::SubgroupFeatureFlagBits;
        return Support::ofFeature(Phrase::SubGroups, subgroupsHave(eBasic | eArithmetic | eShuffle));
    case Feature::MatrixUnits:
        if (info.has("VK_KHR_cooperative_matrix") && emulatesMatrices(info))
            return Support::missing(Phrase::MatricesEmulated);
        return Support::ofFeature(SavedText("VK_KHR_cooperative_matrix"), info.has("VK_KHR_cooperative_matrix"));
    case Feature::Images:
    case Feature::None:
        break;
    }
    return {};
}

Support DeviceFacts::supportOfIntegers(int bits) const
{
    const DeviceFeatures& features = info.features;
    switch (bits) {
    case 8:
        return Support::ofFeature(SavedText("shaderInt8"), features.v12.shaderInt8);
    case 16:
        return Support::ofFeature(SavedText("shaderInt16"), features.base.features.shaderInt16);
    case 64:
        return Support::ofFeature(Phrase::Int64Arithmetic, features.base.features.shaderInt64);
    default:
        return {};
    }
}

bool DeviceFacts::subgroupsHave(vk::SubgroupFeatureFlags operations) const
{
    return (info.v11.subgroupSupportedOperations & operations) == operations;
}

} // namespace clgauge::vulkan

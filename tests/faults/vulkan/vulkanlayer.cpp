#include "tests/faults/vulkan/vulkanlayer.h"

#include <vulkan/vk_layer.h>

// The layer's place in the loader's chains. It serves one instance, and the devices of one driver.
namespace clgauge::test::layer {
namespace {

PFN_vkGetInstanceProcAddr nextOfInstance;
PFN_vkGetDeviceProcAddr nextOfDevice;
VkInstance theInstance;

// The link to the next layer, which is taken off the chain.
template<typename Chain>
auto takeLink(const auto* info, VkStructureType type)
{
    auto* chain = static_cast<Chain*>(const_cast<void*>(info->pNext));
    while (chain->sType != type || chain->function != VK_LAYER_LINK_INFO)
        chain = static_cast<Chain*>(const_cast<void*>(chain->pNext));
    return std::exchange(chain->u.pLayerInfo, chain->u.pLayerInfo->pNext);
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator, VkInstance* instance)
{
    nextOfInstance = takeLink<VkLayerInstanceCreateInfo>(info, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
                         ->pfnNextGetInstanceProcAddr;
    const VkResult result =
        reinterpret_cast<PFN_vkCreateInstance>(nextOfInstance(nullptr, "vkCreateInstance"))(info, allocator, instance);
    theInstance = *instance;
    return result;
}

VkResult createDevice(VkPhysicalDevice card, const VkDeviceCreateInfo* info, const VkAllocationCallbacks* allocator,
                      VkDevice* device)
{
    nextOfDevice =
        takeLink<VkLayerDeviceCreateInfo>(info, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO)->pfnNextGetDeviceProcAddr;
    return reinterpret_cast<PFN_vkCreateDevice>(nextOfInstance(theInstance, "vkCreateDevice"))(card, info, allocator,
                                                                                               device);
}

QHash<QByteArray, PFN_vkVoidFunction>& nextCalls()
{
    static QHash<QByteArray, PFN_vkVoidFunction> calls;
    return calls;
}

PFN_vkVoidFunction callOfDevice(VkDevice device, const char* name)
{
    if (QByteArrayView(name) == "vkGetDeviceProcAddr")
        return reinterpret_cast<PFN_vkVoidFunction>(callOfDevice);
    const PFN_vkVoidFunction next = nextOfDevice(device, name);
    nextCalls().insert(name, next);
    return next && faultyCall(name) ? faultyCall(name) : next;
}

PFN_vkVoidFunction callOfInstance(VkInstance instance, const char* name)
{
    static const QHash<QByteArray, PFN_vkVoidFunction> own{
        {"vkGetInstanceProcAddr", reinterpret_cast<PFN_vkVoidFunction>(callOfInstance)},
        {"vkGetDeviceProcAddr", reinterpret_cast<PFN_vkVoidFunction>(callOfDevice)},
        {"vkCreateInstance", reinterpret_cast<PFN_vkVoidFunction>(createInstance)},
        {"vkCreateDevice", reinterpret_cast<PFN_vkVoidFunction>(createDevice)}};
    return own.contains(name) ? own[name] : nextOfInstance(instance, name);
}

} // namespace

PFN_vkVoidFunction nextCall(const char* name)
{
    return nextCalls().value(name);
}

} // namespace clgauge::test::layer

extern "C" VkResult vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct)
{
    pVersionStruct->loaderLayerInterfaceVersion = 2;
    pVersionStruct->pfnGetInstanceProcAddr = clgauge::test::layer::callOfInstance;
    pVersionStruct->pfnGetDeviceProcAddr = clgauge::test::layer::callOfDevice;
    return VK_SUCCESS;
}

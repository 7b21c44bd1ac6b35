#include "core/tracing/vulkan/device.h"

#include <vulkan/vk_layer.h>

#include <algorithm>
#include <memory>
#include <shared_mutex>
#include <utility>

namespace clgauge::tracing::vulkan {
namespace {

struct Instance {
    VkInstance handle = VK_NULL_HANDLE;
    PFN_vkGetInstanceProcAddr next = nullptr;
    bool hasVersion11 = false;
};

// The loader puts one pointer at the start of an instance and its cards, and another at that of a device and its parts.
struct Objects {
    std::shared_mutex mutex;
    std::unordered_map<const void*, Instance> instances;
    std::unordered_map<const void*, std::unique_ptr<Device>> devices;
};

Objects& objects()
{
    static Objects& only = *new Objects;
    return only;
}

const void* keyOf(const void* handle)
{
    return *static_cast<const void* const*>(handle);
}

Instance instanceOf(const void* handle)
{
    const std::shared_lock lock(objects().mutex);
    return objects().instances.at(keyOf(handle));
}

#define CLGAUGE_CALL(instance, name) reinterpret_cast<PFN_vk##name>((instance).next((instance).handle, "vk" #name))

// The link to the next layer, which is taken off the chain.
template<typename Chain>
auto takeLink(const void* chain, VkStructureType type)
{
    const auto* link = linkIn<Chain>(chain, type);
    while (link->function != VK_LAYER_LINK_INFO)
        link = linkIn<Chain>(link->pNext, type);
    return std::exchange(const_cast<Chain*>(link)->u.pLayerInfo, link->u.pLayerInfo->pNext);
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator, VkInstance* handle)
{
    trace();
    Instance instance{
        .next = takeLink<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
                    ->pfnNextGetInstanceProcAddr,
        .hasVersion11 = info->pApplicationInfo && info->pApplicationInfo->apiVersion >= VK_API_VERSION_1_1};
    const VkResult result = CLGAUGE_CALL(instance, CreateInstance)(info, allocator, handle);
    if (result != VK_SUCCESS)
        return result;
    instance.handle = *handle;
    const std::scoped_lock lock(objects().mutex);
    objects().instances[keyOf(*handle)] = instance;
    return result;
}

void describeCard(Device& device, const Instance& instance, VkPhysicalDevice card)
{
    VkPhysicalDeviceIDProperties identity{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_ID_PROPERTIES};
    VkPhysicalDeviceProperties2 all{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &identity};
    CLGAUGE_CALL(instance, GetPhysicalDeviceProperties)(card, &all.properties);
    device.name.name = all.properties.deviceName;
    if (instance.hasVersion11 && all.properties.apiVersion >= VK_API_VERSION_1_1) {
        CLGAUGE_CALL(instance, GetPhysicalDeviceProperties2)(card, &all);
        device.name.uuid = hexOf(bytesOf(identity.deviceUUID, VK_UUID_SIZE));
    }
    device.tickNanoseconds = all.properties.limits.timestampPeriod;
    device.families =
        listed(VkQueueFamilyProperties{}, CLGAUGE_CALL(instance, GetPhysicalDeviceQueueFamilyProperties), card);
}

VkResult createDevice(VkPhysicalDevice card, const VkDeviceCreateInfo* given, const VkAllocationCallbacks* allocator,
                      VkDevice* handle)
{
    const Instance instance = instanceOf(card);
    const auto next = takeLink<VkLayerDeviceCreateInfo>(given->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO)
                          ->pfnNextGetDeviceProcAddr;

    constexpr std::string_view extension = VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME;
    VkDeviceCreateInfo info = *given;
    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR feature{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR, const_cast<void*>(info.pNext),
        VK_TRUE};
    const auto* own = linkIn<decltype(feature)>(info.pNext, feature.sType);
    const auto offered = listed(VkExtensionProperties{}, CLGAUGE_CALL(instance, EnumerateDeviceExtensionProperties),
                                card, static_cast<const char*>(nullptr));
    const bool tellsOfCode = trace().wantsCode() && instance.hasVersion11 && (!own || own->pipelineExecutableInfo)
                             && std::ranges::any_of(offered, [=](const VkExtensionProperties& each) {
                                    return extension == each.extensionName;
                                });
    std::vector<const char*> extensions(info.ppEnabledExtensionNames,
                                        info.ppEnabledExtensionNames + info.enabledExtensionCount);
    if (tellsOfCode && std::ranges::find(extensions, extension) == extensions.end())
        extensions.push_back(VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME);
    info.pNext = tellsOfCode && !own ? &feature : info.pNext;
    info.enabledExtensionCount = static_cast<std::uint32_t>(extensions.size());
    info.ppEnabledExtensionNames = extensions.data();

    const VkResult result = CLGAUGE_CALL(instance, CreateDevice)(card, &info, allocator, handle);
    if (result != VK_SUCCESS)
        return result;
    std::unique_ptr<Device> device(new Device{.next = {next, *handle}, .tellsOfCode = tellsOfCode});
    describeCard(*device, instance, card);
    const std::scoped_lock lock(objects().mutex);
    objects().devices[keyOf(*handle)] = std::move(device);
    return result;
}

void destroyDevice(VkDevice handle, const VkAllocationCallbacks* allocator)
{
    std::unique_lock lock(objects().mutex);
    const auto device = objects().devices.extract(keyOf(handle));
    lock.unlock();
    releaseQueries(*device.mapped());
    device.mapped()->next.DestroyDevice(handle, allocator);
}

PFN_vkVoidFunction deviceCall(VkDevice device, const char* name);

PFN_vkVoidFunction hookedIf(PFN_vkVoidFunction next, const char* name)
{
    static const Hooks& hooks = *new Hooks([] {
        Hooks all{CLGAUGE_HOOK(GetDeviceProcAddr, deviceCall), CLGAUGE_HOOK(DestroyDevice, destroyDevice)};
        all.merge(pipelineHooks());
        all.merge(commandHooks());
        return all;
    }());
    const auto own = hooks.find(name);
    return next && own != hooks.end() ? own->second : next;
}

PFN_vkVoidFunction deviceCall(VkDevice device, const char* name)
{
    return hookedIf(deviceOf(device).next.GetDeviceProcAddr(device, name), name);
}

PFN_vkVoidFunction instanceCall(VkInstance instance, const char* name)
{
    if (std::string_view(name) == "vkCreateInstance")
        return hook<PFN_vkCreateInstance>(createInstance);
    if (std::string_view(name) == "vkGetInstanceProcAddr")
        return hook<PFN_vkGetInstanceProcAddr>(instanceCall);
    if (std::string_view(name) == "vkCreateDevice")
        return hook<PFN_vkCreateDevice>(createDevice);
    return instance ? hookedIf(instanceOf(instance).next(instance, name), name) : nullptr;
}

} // namespace

TraceFile& trace()
{
    static TraceFile& only = TraceFile::open("vulkan");
    return only;
}

Device& deviceOf(const void* handle)
{
    const std::shared_lock lock(objects().mutex);
    return *objects().devices.at(keyOf(handle));
}

extern "C" VkResult vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct)
{
    pVersionStruct->loaderLayerInterfaceVersion = 2;
    pVersionStruct->pfnGetInstanceProcAddr = instanceCall;
    pVersionStruct->pfnGetDeviceProcAddr = deviceCall;
    pVersionStruct->pfnGetPhysicalDeviceProcAddr = nullptr;
    return VK_SUCCESS;
}

} // namespace clgauge::tracing::vulkan

#include "core/runner/vulkan/runtime/instance.h"

#include "core/model/error.h"
#include "core/platform/drivers.h"
#include "core/platform/sharedlibrary.h"

VULKAN_HPP_DEFAULT_DISPATCH_LOADER_DYNAMIC_STORAGE

namespace clgauge::vulkan {
namespace {

vk::Instance makeInstance()
{
    const platform::SharedLibrary loader(platform::vulkanLoaderName());
    if (!loader.loadError().isEmpty())
        throw Error(loader.loadError());
    VULKAN_HPP_DEFAULT_DISPATCHER.init(
        reinterpret_cast<PFN_vkGetInstanceProcAddr>(loader.resolve("vkGetInstanceProcAddr")));

    const vk::ApplicationInfo application{.pApplicationName = "clgauge", .apiVersion = VK_API_VERSION_1_3};
    const vk::Instance instance = vk::createInstance({.pApplicationInfo = &application});
    VULKAN_HPP_DEFAULT_DISPATCHER.init(instance);
    return instance;
}

} // namespace

std::vector<vk::PhysicalDevice> physicalDevices()
{
    static const vk::Instance instance = makeInstance();
    return instance.enumeratePhysicalDevices();
}

} // namespace clgauge::vulkan

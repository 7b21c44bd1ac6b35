#pragma once

#include "core/tracing/tracefile.h"

#include <vulkan/vulkan_core.h>

#include <set>
#include <unordered_map>

namespace clgauge::tracing::vulkan {

// The next layer's, or the driver's. One that the device lacks is null.
struct NextCalls {
    PFN_vkGetDeviceProcAddr GetDeviceProcAddr;
    VkDevice device;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define CLGAUGE_NEXT(name) PFN_vk##name name = reinterpret_cast<PFN_vk##name>(GetDeviceProcAddr(device, "vk" #name))
    CLGAUGE_NEXT(AllocateCommandBuffers);
    CLGAUGE_NEXT(BeginCommandBuffer);
    CLGAUGE_NEXT(CmdBindPipeline);
    CLGAUGE_NEXT(CmdDispatch);
    CLGAUGE_NEXT(CmdDispatchBase);
    CLGAUGE_NEXT(CmdDispatchBaseKHR);
    CLGAUGE_NEXT(CmdDispatchIndirect);
    CLGAUGE_NEXT(CmdExecuteCommands);
    CLGAUGE_NEXT(CmdPipelineBarrier);
    CLGAUGE_NEXT(CmdResetQueryPool);
    CLGAUGE_NEXT(CmdWriteTimestamp);
    CLGAUGE_NEXT(CreateCommandPool);
    CLGAUGE_NEXT(CreateComputePipelines);
    CLGAUGE_NEXT(CreateQueryPool);
    CLGAUGE_NEXT(CreateShaderModule);
    CLGAUGE_NEXT(DestroyCommandPool);
    CLGAUGE_NEXT(DestroyDevice);
    CLGAUGE_NEXT(DestroyQueryPool);
    CLGAUGE_NEXT(DestroyShaderModule);
    CLGAUGE_NEXT(DeviceWaitIdle);
    CLGAUGE_NEXT(FreeCommandBuffers);
    CLGAUGE_NEXT(GetFenceStatus);
    CLGAUGE_NEXT(GetPipelineExecutableInternalRepresentationsKHR);
    CLGAUGE_NEXT(GetPipelineExecutablePropertiesKHR);
    CLGAUGE_NEXT(GetPipelineExecutableStatisticsKHR);
    CLGAUGE_NEXT(GetQueryPoolResults);
    CLGAUGE_NEXT(QueueSubmit);
    CLGAUGE_NEXT(QueueSubmit2);
    CLGAUGE_NEXT(QueueSubmit2KHR);
    CLGAUGE_NEXT(QueueWaitIdle);
    CLGAUGE_NEXT(SetDebugUtilsObjectNameEXT);
    CLGAUGE_NEXT(WaitForFences);
#ifdef VK_EXT_shader_object
    CLGAUGE_NEXT(CreateShadersEXT);
    CLGAUGE_NEXT(CmdBindShadersEXT);
#endif
#undef CLGAUGE_NEXT
};

// A compute pipeline or shader object.
struct Kernel {
    int number = 0;
    std::chrono::nanoseconds compiling{};
    bool wasLaunched = false;
};

// A command buffer, and the timestamps around its dispatches.
struct Commands {
    VkCommandPool pool = VK_NULL_HANDLE;
    bool isSimultaneous = false;
    std::uint64_t bound = 0;
    std::vector<int> launches; // Their kernels' numbers.
    std::vector<VkQueryPool> queries;
    std::vector<VkCommandBuffer> secondaries;
    unsigned unreadRuns = 0;
    VkQueue queue = VK_NULL_HANDLE; // These two are of its last submission.
    std::uint64_t serial = 0;
};

struct Device {
    NextCalls next;
    DeviceName name;
    double tickNanoseconds = 0;
    std::vector<VkQueueFamilyProperties> families;
    bool tellsOfCode = false;

    std::mutex mutex; // For all below. It is never held while the device is waited for.
    std::unordered_map<VkShaderModule, std::string> modules;
    std::unordered_map<std::uint64_t, Kernel> kernels; // By their handles.
    std::unordered_map<VkCommandPool, std::uint32_t> timestampBits;
    std::unordered_map<VkCommandBuffer, Commands> commands;
    std::set<Commands*> unread;
    std::unordered_map<VkFence, std::pair<VkQueue, std::uint64_t>> fences;
    std::uint64_t submissions = 0;
    std::vector<VkQueryPool> spareQueries;
};

TraceFile& trace();

// Of a device, a queue or a command buffer.
Device& deviceOf(const void* handle);

// Reads and frees what the layer has in the device, which must be idle.
void releaseQueries(Device& device);

using Hooks = std::map<std::string_view, PFN_vkVoidFunction>;
Hooks pipelineHooks();
Hooks commandHooks();

// The type makes the compiler check the function.
template<typename Call>
PFN_vkVoidFunction hook(std::type_identity_t<Call> function)
{
    return reinterpret_cast<PFN_vkVoidFunction>(function);
}

#define CLGAUGE_HOOK(name, ...)                                                                                        \
    {                                                                                                                  \
        "vk" #name, hook<PFN_vk##name>(__VA_ARGS__)                                                                    \
    }

// Null if the chain has none of that type.
template<typename Link>
const Link* linkIn(const void* chain, VkStructureType type)
{
    const auto* link = static_cast<const VkBaseInStructure*>(chain);
    while (link && link->sType != type)
        link = link->pNext;
    return reinterpret_cast<const Link*>(link);
}

// Vulkan's way to a list, in two calls.
template<typename Item>
std::vector<Item> listed(const Item& blank, auto query, auto... subject)
{
    std::uint32_t count = 0;
    query(subject..., &count, static_cast<Item*>(nullptr));
    std::vector<Item> items(count, blank);
    query(subject..., &count, items.data());
    return items;
}

} // namespace clgauge::tracing::vulkan

#include "core/tracing/vulkan/device.h"

#include <cstring>
#include <span>

namespace clgauge::tracing::vulkan {
namespace {

using Clock = std::chrono::steady_clock;

std::string constantsText(const VkSpecializationInfo* constants)
{
    std::string text;
    for (const VkSpecializationMapEntry& entry : constants ? std::span(constants->pMapEntries, constants->mapEntryCount)
                                                           : std::span<const VkSpecializationMapEntry>()) {
        std::uint64_t value = 0;
        std::memcpy(&value, static_cast<const char*>(constants->pData) + entry.offset,
                    std::min(entry.size, sizeof value));
        text += "constant " + std::to_string(entry.constantID) + " = " + std::to_string(value) + '\n';
    }
    return text;
}

// Until the program names it, it is known by its SPIR-V, entry point and constants.
int addKernel(Device& device, std::uint64_t handle, std::string_view spirv, const std::string& entry,
              const VkSpecializationInfo* constants, Clock::duration compiling)
{
    const std::string options = "entry point " + entry + '\n' + constantsText(constants);
    const Kernel kernel{trace().newKernel(), compiling};
    trace().describe(kernel.number, device.name,
                     (entry == "main" ? "shader" : entry) + ' ' + digestOf(std::string(spirv) + options), compiling);
    if (trace().wantsCode()) {
        trace().addFile(kernel.number, FileRole::Spirv, spirv);
        trace().addFile(kernel.number, FileRole::Options, options);
    }
    const std::scoped_lock lock(device.mutex);
    device.kernels[handle] = kernel;
    return kernel.number;
}

void addGeneratedCode(const NextCalls& next, VkPipeline pipeline, int kernel)
{
    const VkPipelineInfoKHR whole{VK_STRUCTURE_TYPE_PIPELINE_INFO_KHR, nullptr, pipeline};
    if (listed(VkPipelineExecutablePropertiesKHR{VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_PROPERTIES_KHR},
               next.GetPipelineExecutablePropertiesKHR, next.device, &whole)
            .empty())
        return;
    const VkPipelineExecutableInfoKHR first{VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INFO_KHR, nullptr, pipeline, 0};
    for (const auto& statistic :
         listed(VkPipelineExecutableStatisticKHR{VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_STATISTIC_KHR},
                next.GetPipelineExecutableStatisticsKHR, next.device, &first)) {
        if (statistic.format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_INT64_KHR
            || statistic.format == VK_PIPELINE_EXECUTABLE_STATISTIC_FORMAT_UINT64_KHR)
            trace().addStatistic(kernel, statistic.name, statistic.value.i64);
    }

    // Drivers list their forms of the code in the order in which they made them.
    const auto query = next.GetPipelineExecutableInternalRepresentationsKHR;
    auto forms = listed(
        VkPipelineExecutableInternalRepresentationKHR{
            VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INTERNAL_REPRESENTATION_KHR},
        query, next.device, &first);
    if (forms.empty() || !forms.back().isText)
        return;
    std::string text(forms.back().dataSize, 0);
    forms.back().pData = text.data();
    auto count = static_cast<std::uint32_t>(forms.size());
    if (query(next.device, &first, &count, forms.data()) == VK_SUCCESS)
        trace().addFile(kernel, FileRole::Assembly, text.substr(0, text.find('\0')));
}

std::string spirvOf(Device& device, const VkPipelineShaderStageCreateInfo& stage)
{
    if (const auto* inlined =
            linkIn<VkShaderModuleCreateInfo>(stage.pNext, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
        inlined && !stage.module)
        return std::string(bytesOf(inlined->pCode, inlined->codeSize / 4));
    const std::scoped_lock lock(device.mutex);
    return device.modules[stage.module];
}

VkResult createPipelines(VkDevice handle, VkPipelineCache cache, std::uint32_t count,
                         const VkComputePipelineCreateInfo* given, const VkAllocationCallbacks* allocator,
                         VkPipeline* pipelines)
{
    Device& device = deviceOf(handle);
    std::vector<VkComputePipelineCreateInfo> infos(given, given + count);
    for (VkComputePipelineCreateInfo& info : infos)
        info.flags |= device.tellsOfCode ? VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR
                                               | VK_PIPELINE_CREATE_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR
                                         : 0;
    const Clock::time_point start = Clock::now();
    const VkResult result =
        device.next.CreateComputePipelines(handle, cache, count, infos.data(), allocator, pipelines);
    const Clock::duration all = Clock::now() - start;
    for (std::uint32_t i = 0; i < count; ++i) {
        if (!pipelines[i])
            continue;
        const VkPipelineShaderStageCreateInfo& stage = infos[i].stage;
        const int kernel = addKernel(device, reinterpret_cast<std::uint64_t>(pipelines[i]), spirvOf(device, stage),
                                     stage.pName, stage.pSpecializationInfo, all / count);
        // VkPipelineCreateFlags2CreateInfo takes the place of the flags above. Older headers lack its name.
        constexpr auto newerFlags = static_cast<VkStructureType>(1000470005);
        if (device.tellsOfCode && !linkIn<VkBaseInStructure>(infos[i].pNext, newerFlags))
            addGeneratedCode(device.next, pipelines[i], kernel);
    }
    return result;
}

#ifdef VK_EXT_shader_object
VkResult createShaders(VkDevice handle, std::uint32_t count, const VkShaderCreateInfoEXT* infos,
                       const VkAllocationCallbacks* allocator, VkShaderEXT* shaders)
{
    Device& device = deviceOf(handle);
    const Clock::time_point start = Clock::now();
    const VkResult result = device.next.CreateShadersEXT(handle, count, infos, allocator, shaders);
    const Clock::duration all = Clock::now() - start;
    for (std::uint32_t i = 0; i < count && result == VK_SUCCESS; ++i) {
        if (infos[i].stage == VK_SHADER_STAGE_COMPUTE_BIT) {
            addKernel(device, reinterpret_cast<std::uint64_t>(shaders[i]),
                      {static_cast<const char*>(infos[i].pCode), infos[i].codeSize},
                      infos[i].pName ? infos[i].pName : "main", infos[i].pSpecializationInfo, all / count);
        }
    }
    return result;
}
#endif

VkResult createModule(VkDevice handle, const VkShaderModuleCreateInfo* info, const VkAllocationCallbacks* allocator,
                      VkShaderModule* module)
{
    Device& device = deviceOf(handle);
    const VkResult result = device.next.CreateShaderModule(handle, info, allocator, module);
    const std::scoped_lock lock(device.mutex);
    if (result == VK_SUCCESS)
        device.modules[*module] = bytesOf(info->pCode, info->codeSize / 4);
    return result;
}

void destroyModule(VkDevice handle, VkShaderModule module, const VkAllocationCallbacks* allocator)
{
    Device& device = deviceOf(handle);
    const std::scoped_lock lock(device.mutex);
    device.modules.erase(module);
    device.next.DestroyShaderModule(handle, module, allocator);
}

VkResult setName(VkDevice handle, const VkDebugUtilsObjectNameInfoEXT* info)
{
    Device& device = deviceOf(handle);
    bool isOfKernel = info->objectType == VK_OBJECT_TYPE_PIPELINE;
#ifdef VK_EXT_shader_object
    isOfKernel |= info->objectType == VK_OBJECT_TYPE_SHADER_EXT;
#endif
    const std::scoped_lock lock(device.mutex);
    if (const auto kernel = device.kernels.find(info->objectHandle);
        isOfKernel && kernel != device.kernels.end() && info->pObjectName && *info->pObjectName)
        trace().describe(kernel->second.number, device.name, info->pObjectName, kernel->second.compiling);
    return device.next.SetDebugUtilsObjectNameEXT ? device.next.SetDebugUtilsObjectNameEXT(handle, info) : VK_SUCCESS;
}

} // namespace

Hooks pipelineHooks()
{
    return {
        CLGAUGE_HOOK(CreateShaderModule, createModule),        CLGAUGE_HOOK(DestroyShaderModule, destroyModule),
        CLGAUGE_HOOK(CreateComputePipelines, createPipelines), CLGAUGE_HOOK(SetDebugUtilsObjectNameEXT, setName),
#ifdef VK_EXT_shader_object
        CLGAUGE_HOOK(CreateShadersEXT, createShaders),
#endif
    };
}

} // namespace clgauge::tracing::vulkan

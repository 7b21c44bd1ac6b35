#include "core/runner/vulkan/runtime/pipelines.h"

#include "core/model/notes/phrase.h"
#include "core/runner/vulkan/runtime/errors.h"

namespace clgauge::vulkan {
namespace {

constexpr std::uint32_t bufferBindings = 4;
constexpr std::uint32_t mostKernelsAlive = 1024;
constexpr auto computeStage = vk::ShaderStageFlagBits::eCompute;

} // namespace

Pipelines::Pipelines(vk::Device device, const DeviceFeatures& features)
    : m_device(device)
    , m_hasFullSubgroups(features.subgroupSize.computeFullSubgroups)
{
    using enum vk::DescriptorType;
    std::vector<vk::DescriptorSetLayoutBinding> bindings;
    for (std::uint32_t i = 0; i <= bufferBindings; ++i)
        bindings.push_back({i, i < bufferBindings ? eStorageBuffer : eSampledImage, 1, computeStage});
    const auto toEdge = vk::SamplerAddressMode::eClampToEdge;
    m_sampler = device.createSamplerUnique({.magFilter = vk::Filter::eLinear,
                                            .minFilter = vk::Filter::eLinear,
                                            .addressModeU = toEdge,
                                            .addressModeV = toEdge,
                                            .unnormalizedCoordinates = VK_TRUE});
    bindings.push_back({bufferBindings + 1, eSampler, 1, computeStage, &*m_sampler});
    m_setLayout =
        device.createDescriptorSetLayoutUnique({.bindingCount = bufferBindings + 2, .pBindings = bindings.data()});
    const vk::PushConstantRange numbers{computeStage, 0, 32};
    m_layout = device.createPipelineLayoutUnique({.setLayoutCount = 1,
                                                  .pSetLayouts = &*m_setLayout,
                                                  .pushConstantRangeCount = 1,
                                                  .pPushConstantRanges = &numbers});
    const std::array sizes{vk::DescriptorPoolSize{eStorageBuffer, bufferBindings * mostKernelsAlive},
                           vk::DescriptorPoolSize{eSampledImage, mostKernelsAlive},
                           vk::DescriptorPoolSize{eSampler, mostKernelsAlive}};
    m_pool = device.createDescriptorPoolUnique({.flags = vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet,
                                                .maxSets = mostKernelsAlive,
                                                .poolSizeCount = sizes.size(),
                                                .pPoolSizes = sizes.data()});
}

Program Pipelines::build(const Shader& shader, vk::PipelineCreateFlags flags) const
try {
    std::vector<std::uint32_t> words(shader.spirv.size() / 4);
    std::memcpy(words.data(), shader.spirv.data(), 4 * words.size());
    const vk::UniqueShaderModule module =
        m_device.createShaderModuleUnique({.codeSize = 4 * words.size(), .pCode = words.data()});

    std::vector<vk::SpecializationMapEntry> entries;
    std::vector<std::uint32_t> values;
    for (const auto& [id, value] : shader.settings.constants) {
        entries.push_back({static_cast<std::uint32_t>(id), static_cast<std::uint32_t>(4 * entries.size()), 4});
        values.push_back(value);
    }
    const vk::SpecializationInfo specialization{static_cast<std::uint32_t>(entries.size()), entries.data(),
                                                4 * entries.size(), values.data()};

    vk::ComputePipelineCreateInfo pipeline{.flags = flags,
                                           .stage = {.stage = computeStage,
                                                     .module = *module,
                                                     .pName = shader.entryPoint.constData(),
                                                     .pSpecializationInfo = &specialization},
                                           .layout = *m_layout};
    const vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo required{
        .requiredSubgroupSize = static_cast<std::uint32_t>(shader.settings.subgroupSize)};
    if (required.requiredSubgroupSize > 0)
        pipeline.stage.pNext = &required;
    if (shader.settings.needsFullSubgroups && m_hasFullSubgroups)
        pipeline.stage.flags = vk::PipelineShaderStageCreateFlagBits::eRequireFullSubgroups;
    return {std::make_shared<vk::UniquePipeline>(m_device.createComputePipelineUnique({}, pipeline).value), shader};
} catch (const vk::DeviceLostError&) {
    throw;
} catch (const vk::SystemError& error) {
    throw Failure(Status::BuildFailed, {Phrase::BuildFailed, shader.attempt.program, errorName(error)});
}

vk::UniqueDescriptorSet Pipelines::bind(const QList<Buffer>& buffers, const std::optional<Image>& image) const
{
    vk::UniqueDescriptorSet set = std::move(m_device.allocateDescriptorSetsUnique(
        {.descriptorPool = *m_pool, .descriptorSetCount = 1, .pSetLayouts = &*m_setLayout})[0]);
    vk::WriteDescriptorSet write{.dstSet = *set, .descriptorCount = 1};
    for (const Buffer& buffer : buffers) {
        const vk::DescriptorBufferInfo whole{buffer.handle(), 0, VK_WHOLE_SIZE};
        write.descriptorType = vk::DescriptorType::eStorageBuffer;
        write.pBufferInfo = &whole;
        m_device.updateDescriptorSets(write, {});
        ++write.dstBinding;
    }
    if (image) {
        const vk::DescriptorImageInfo view{{}, image->view(), vk::ImageLayout::eShaderReadOnlyOptimal};
        m_device.updateDescriptorSets(vk::WriteDescriptorSet{.dstSet = *set,
                                                             .dstBinding = bufferBindings,
                                                             .descriptorCount = 1,
                                                             .descriptorType = vk::DescriptorType::eSampledImage,
                                                             .pImageInfo = &view},
                                      {});
    }
    return set;
}

} // namespace clgauge::vulkan

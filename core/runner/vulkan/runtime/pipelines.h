#pragma once

#include "core/runner/vulkan/runtime/memory.h"
#include "core/runner/vulkan/runtime/shader.h"

namespace clgauge::vulkan {

// A shader that the driver has compiled.
struct Program {
    std::shared_ptr<vk::UniquePipeline> pipeline;
    Shader shader;
    bool isFresh = false; // Building it is what the test times.
};

// Makes pipelines, all of one layout: buffers at the bindings 0 to 3, an image at 4, a bilinear sampler
// that counts in pixels at 5, and numbers as push constants.
class Pipelines
{
public:
    Pipelines(vk::Device device, const DeviceFeatures& features);

    vk::PipelineLayout layout() const { return *m_layout; }
    // Throws a Failure if the driver cannot compile it.
    Program build(const Shader& shader, vk::PipelineCreateFlags flags = {}) const;
    vk::UniqueDescriptorSet bind(const QList<Buffer>& buffers, const std::optional<Image>& image) const;

private:
    vk::Device m_device;
    bool m_hasFullSubgroups;
    vk::UniqueSampler m_sampler;
    vk::UniqueDescriptorSetLayout m_setLayout;
    vk::UniquePipelineLayout m_layout;
    vk::UniqueDescriptorPool m_pool;
};

} // namespace clgauge::vulkan

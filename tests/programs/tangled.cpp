#include "tests/programs/tangled.h"

#include <mutex>
#include <thread>

namespace clgauge::test {
namespace {

// The SPIR-V of "void main() {}".
constexpr std::array<std::uint32_t, 35> emptyShader{
    0x07230203, 0x10000,    0,       5,       0, 0x20011, 1, 0x3000e, 0, 1,       0x5000f, 5,
    3,          0x6e69616d, 0,       0x60010, 3, 17,      1, 1,       1, 0x20013, 1,       0x30021,
    2,          1,          0x50036, 1,       3, 0,       2, 0x200f8, 4, 0x100fd, 0x10038};

void recordAndSubmit(vk::Device device, vk::Pipeline pipeline, std::mutex& queueMutex)
{
    const vk::CommandPool pool = device.createCommandPool({});
    const auto record = [&](vk::CommandBufferLevel level, int dispatches) {
        const vk::CommandBuffer buffer =
            device.allocateCommandBuffers({.commandPool = pool, .level = level, .commandBufferCount = 1}).front();
        const vk::CommandBufferInheritanceInfo nothing{};
        buffer.begin({.pInheritanceInfo = &nothing});
        buffer.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline);
        for (int i = 0; i < dispatches; ++i)
            buffer.dispatch(64, 1, 1);
        return buffer;
    };
    const vk::CommandBuffer secondary = record(vk::CommandBufferLevel::eSecondary, 200);
    secondary.end();
    const vk::CommandBuffer primary = record(vk::CommandBufferLevel::ePrimary, 1);
    primary.executeCommands(secondary);
    primary.end();
    for (int round = 0; round < 3; ++round) {
        const vk::Fence fence = device.createFence({});
        const std::scoped_lock lock(queueMutex);
        device.getQueue(0, 0).submit(vk::SubmitInfo{.commandBufferCount = 1, .pCommandBuffers = &primary}, fence);
        std::ignore = device.waitForFences(fence, VK_TRUE, UINT64_MAX);
    }
}

} // namespace

void launchTangled(vk::PhysicalDevice card)
{
    const float priority = 1;
    const vk::DeviceQueueCreateInfo queue{.queueCount = 1, .pQueuePriorities = &priority};
    const vk::Device device = card.createDevice({.queueCreateInfoCount = 1, .pQueueCreateInfos = &queue});
    const vk::ShaderModule module =
        device.createShaderModule({.codeSize = sizeof emptyShader, .pCode = emptyShader.data()});
    const vk::ComputePipelineCreateInfo info{
        .stage = {.stage = vk::ShaderStageFlagBits::eCompute, .module = module, .pName = "main"},
        .layout = device.createPipelineLayout({})};
    const vk::Pipeline pipeline = device.createComputePipeline({}, info).value;
    std::mutex queueMutex;
    const std::jthread other([&] { recordAndSubmit(device, pipeline, queueMutex); });
    recordAndSubmit(device, pipeline, queueMutex);
}

} // namespace clgauge::test

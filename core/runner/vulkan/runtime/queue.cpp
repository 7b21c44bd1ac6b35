#include "core/runner/vulkan/runtime/queue.h"

#include <span>

namespace clgauge::vulkan {
namespace {

void makeWritesVisible(vk::CommandBuffer commands, vk::PipelineStageFlags stage, vk::AccessFlags access)
{
    const vk::MemoryBarrier barrier{.srcAccessMask = vk::AccessFlagBits::eMemoryWrite, .dstAccessMask = access};
    commands.pipelineBarrier(vk::PipelineStageFlagBits::eAllCommands, stage, {}, barrier, {}, {});
}

} // namespace

Queue::Queue(const LogicalDevice& device, LogicalDevice::QueuePlace place)
    : m_device(*device.handle)
    , m_mostPolls(device.isDiscrete ? 1 << 20 : 0)
    , m_handle(m_device.getQueue(place.family, place.index))
    , m_pool(m_device.createCommandPoolUnique(
          {.flags = vk::CommandPoolCreateFlagBits::eResetCommandBuffer, .queueFamilyIndex = place.family}))
{
}

Queue::~Queue()
{
    // After an error, commands may still be under way. Without exceptions, since the device may be lost.
    VULKAN_HPP_DEFAULT_DISPATCHER.vkQueueWaitIdle(m_handle);
}

vk::CommandBuffer Queue::next(std::any resources)
{
    if (m_submitted == m_submissions.size()) {
        m_submissions.push_back({m_device.allocateCommandBuffers({.commandPool = *m_pool, .commandBufferCount = 1})[0],
                                 m_device.createFenceUnique({})});
    }
    const vk::CommandBuffer commands = m_submissions[m_submitted].commands;
    if (!m_isRecording)
        commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
    m_isRecording = true;
    if (!m_resources.empty()) {
        makeWritesVisible(commands, vk::PipelineStageFlagBits::eAllCommands,
                          vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite);
    }
    m_resources.push_back(std::move(resources));
    return commands;
}

void Queue::copy(const Buffer& from, qint64 fromOffset, const Buffer& to, qint64 toOffset, qint64 bytes)
{
    const vk::CommandBuffer commands = next(std::pair(from, to));
    commands.copyBuffer(from.handle(), to.handle(),
                        vk::BufferCopy{static_cast<vk::DeviceSize>(fromOffset), static_cast<vk::DeviceSize>(toOffset),
                                       static_cast<vk::DeviceSize>(bytes)});
    if (to.isMapped())
        makeWritesVisible(commands, vk::PipelineStageFlagBits::eHost, vk::AccessFlagBits::eHostRead);
}

vk::Fence Queue::submit()
{
    const Submission& submission = m_submissions.at(m_submitted);
    m_isRecording = false;
    submission.commands.end();
    m_handle.submit(vk::SubmitInfo{.commandBufferCount = 1, .pCommandBuffers = &submission.commands},
                    *submission.fence);
    ++m_submitted;
    return *submission.fence;
}

void Queue::waitFor(vk::Fence submission) const
{
    // Waking from a wait takes some 30 us, which would be in every sample. A device that shares the processor's cores
    // or power would pay for the polling.
    for (int poll = 0; poll < m_mostPolls; ++poll) {
        if (m_device.getFenceStatus(submission) == vk::Result::eSuccess)
            return;
    }
    // The engine ends a runner that waits for too long.
    while (m_device.waitForFences(submission, VK_TRUE, UINT64_MAX) == vk::Result::eTimeout) { }
}

bool Queue::hasFinished()
{
    if (m_isRecording)
        submit();
    return m_submitted == 0 || m_device.getFenceStatus(*m_submissions[m_submitted - 1].fence) == vk::Result::eSuccess;
}

void Queue::finish()
{
    if (m_isRecording)
        submit();
    for (const Submission& submission : std::span(m_submissions).first(std::exchange(m_submitted, 0))) {
        waitFor(*submission.fence);
        m_device.resetFences(*submission.fence);
    }
    m_resources.clear();
}

} // namespace clgauge::vulkan

#pragma once

#include "core/runner/vulkan/runtime/memory.h"

#include <any>

namespace clgauge::vulkan {

// Commands that run in order, each seeing what those before it wrote. None starts before it is submitted.
class Queue
{
public:
    Queue(const LogicalDevice& device, LogicalDevice::QueuePlace place);
    ~Queue();
    Q_DISABLE_COPY_MOVE(Queue)

    // Where to record the next command. `resources` is kept until that has run.
    vk::CommandBuffer next(std::any resources = {});
    // Once it has run, the host can read the target too.
    void copy(const Buffer& from, qint64 fromOffset, const Buffer& to, qint64 toOffset, qint64 bytes);

    // Starts what was recorded. The result is for waitFor().
    vk::Fence submit();
    void waitFor(vk::Fence submission) const;
    // Submits, and waits for everything.
    void finish();

    // Submits, and does not wait.
    bool hasFinished();

private:
    struct Submission {
        vk::CommandBuffer commands;
        vk::UniqueFence fence;
    };

    vk::Device m_device;
    int m_mostPolls;
    vk::Queue m_handle;
    vk::UniqueCommandPool m_pool;
    std::vector<Submission> m_submissions;
    std::size_t m_submitted = 0;
    bool m_isRecording = false;
    std::vector<std::any> m_resources;
};

} // namespace clgauge::vulkan

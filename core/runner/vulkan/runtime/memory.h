#pragma once

#include "core/runner/vulkan/runtime/logicaldevice.h"

namespace clgauge::vulkan {

enum class Memory {
    Device,
    Host, // Page-locked, and within the device's reach.
    MappedDevice, // The device's own, which the host writes and reads across the bus.
};

// The index of the best type of that kind among the allowed ones, if there is one.
std::optional<std::uint32_t> memoryTypeOf(const vk::PhysicalDeviceMemoryProperties& memory, Memory kind,
                                          std::uint32_t allowedTypes = ~0U);

// Copies share the memory, which lives until no copy and no pending command needs it.
class Buffer
{
public:
    Buffer() = default;
    Buffer(const LogicalDevice& device, qint64 bytes, Memory kind);

    vk::Buffer handle() const { return *m_state->handle; }
    qint64 bytes() const { return m_state ? m_state->bytes : 0; }
    // Null for Memory::Device.
    std::byte* data() const { return m_state->data; }

private:
    struct State {
        vk::UniqueDeviceMemory memory;
        vk::UniqueBuffer handle;
        qint64 bytes = 0;
        std::byte* data = nullptr;
    };

    std::shared_ptr<State> m_state;
};

// Two dimensions of four 32-bit words, for a shader to fetch from. Copies share it.
class Image
{
public:
    Image(const LogicalDevice& device, qint64 width, qint64 height);

    vk::ImageView view() const { return *m_state->view; }
    // Records a copy of the pixels, after which shaders may read the image.
    void recordFilling(vk::CommandBuffer commands, const Buffer& pixels) const;

private:
    struct State {
        vk::Extent3D extent;
        vk::UniqueDeviceMemory memory;
        vk::UniqueImage handle;
        vk::UniqueImageView view;
    };

    std::shared_ptr<State> m_state;
};

} // namespace clgauge::vulkan

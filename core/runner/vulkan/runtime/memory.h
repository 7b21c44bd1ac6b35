#pragma once

#include "core/runner/vulkan/runtime/logicaldevice.h"

#include <functional>

namespace clgauge::vulkan {

enum class Memory {
    Device,
    Host, // Page-locked, and within the device's reach.
    MappedDevice, // The device's own, which the host writes and reads across the bus.
};

// The index of the best type of that kind among the allowed ones, if there is one.
std::optional<std::uint32_t> memoryTypeOf(const vk::PhysicalDeviceMemoryProperties& memory, Memory kind,
                                          std::uint32_t allowedTypes = ~0U);

// Of the heap that has that kind; 0 if none has.
qint64 heapBytesOf(const vk::PhysicalDeviceMemoryProperties& memory, Memory kind);

// Copies share the memory, which lives until no copy and no pending command needs it.
class Buffer
{
public:
    Buffer() = default;
    Buffer(const LogicalDevice& device, qint64 bytes, Memory kind);

    // For a Transcript. It has no memory.
    static Buffer standIn(const QString& variable, qint64 bytes);
    const QString& variable() const { return m_state->variable; }

    vk::Buffer handle() const { return *m_state->handle; }
    qint64 bytes() const { return m_state ? m_state->bytes : 0; }
    bool isMapped() const { return m_state->data != nullptr; }

    // The host's ways into mapped memory, which need not be coherent with the device.
    void write(qint64 offset, const void* data, qint64 bytes) const;
    void change(qint64 offset, qint64 bytes, const std::function<void(std::byte*)>& edit) const;
    const std::byte* view(qint64 offset, qint64 bytes) const;

private:
    struct State {
        vk::UniqueDeviceMemory memory;
        vk::UniqueBuffer handle;
        qint64 bytes = 0;
        std::byte* data = nullptr;
        bool isCoherent = true;
        QString variable;
    };

    vk::MappedMemoryRange rangeOf(qint64 offset, qint64 bytes) const;

    std::shared_ptr<State> m_state;
};

// Two dimensions, for a shader to read from. Copies share it.
class Image
{
public:
    Image(const LogicalDevice& device, vk::Format format, qint64 width, qint64 height);

    // For a Transcript. It has no memory.
    static Image standIn(const QString& variable);
    const QString& variable() const { return m_state->variable; }

    vk::ImageView view() const { return *m_state->view; }
    // Records a copy of the pixels, after which shaders may read the image.
    void recordFilling(vk::CommandBuffer commands, const Buffer& pixels) const;

private:
    Image() = default;

    struct State {
        QString variable;
        vk::Extent3D extent;
        vk::UniqueDeviceMemory memory;
        vk::UniqueImage handle;
        vk::UniqueImageView view;
    };

    std::shared_ptr<State> m_state;
};

} // namespace clgauge::vulkan

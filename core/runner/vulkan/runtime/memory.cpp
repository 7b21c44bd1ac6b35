#include "core/runner/vulkan/runtime/memory.h"

namespace clgauge::vulkan {
namespace {

constexpr vk::ImageSubresourceRange wholeImage{vk::ImageAspectFlagBits::eColor, 0, 1, 0, 1};

// Past its budget, a driver would quietly put the buffer into the host's memory, or push another program's there.
bool hasRoomFor(const LogicalDevice& device, std::uint32_t heap, vk::DeviceSize bytes)
{
    constexpr vk::DeviceSize alwaysTried = 16 << 20;
    return bytes <= device.memory.memoryHeaps[heap].size
           && (bytes < alwaysTried || !device.isDiscrete || static_cast<qint64>(bytes) <= device.roomIn(heap));
}

std::uint32_t typeFor(const LogicalDevice& device, const vk::MemoryRequirements& needs, Memory kind)
{
    const auto type = memoryTypeOf(device.memory, kind, needs.memoryTypeBits);
    if (!type || !hasRoomFor(device, device.memory.memoryTypes[*type].heapIndex, needs.size))
        throw vk::OutOfDeviceMemoryError("vk::Device::allocateMemory");
    return *type;
}

} // namespace

std::optional<std::uint32_t> memoryTypeOf(const vk::PhysicalDeviceMemoryProperties& memory, Memory kind,
                                          std::uint32_t allowedTypes)
{
    // Drivers list the plainer and faster types first.
    const auto firstWith = [&](vk::MemoryPropertyFlags flags) -> std::optional<std::uint32_t> {
        for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            if ((allowedTypes >> type & 1) != 0 && (memory.memoryTypes[type].propertyFlags & flags) == flags)
                return type;
        }
        return std::nullopt;
    };
    using enum vk::MemoryPropertyFlagBits;
    if (kind == Memory::Device)
        return firstWith(eDeviceLocal);
    const vk::MemoryPropertyFlags mapped = eHostVisible | eHostCoherent;
    if (kind == Memory::MappedDevice)
        return firstWith(mapped | eDeviceLocal);
    // Reading uncached memory is many times slower than keeping cached memory coherent by hand.
    for (const vk::MemoryPropertyFlags flags : {mapped | eHostCached, eHostVisible | eHostCached}) {
        if (const auto type = firstWith(flags))
            return type;
    }
    return firstWith(mapped);
}

qint64 heapBytesOf(const vk::PhysicalDeviceMemoryProperties& memory, Memory kind)
{
    const auto type = memoryTypeOf(memory, kind);
    return type ? static_cast<qint64>(memory.memoryHeaps[memory.memoryTypes[*type].heapIndex].size) : 0;
}

Buffer::Buffer(const LogicalDevice& device, qint64 bytes, Memory kind)
    : m_state(std::make_shared<State>())
{
    using enum vk::BufferUsageFlagBits;
    const std::array families{device.compute.family, device.downloads.family};
    m_state->bytes = bytes;
    m_state->handle = device.handle->createBufferUnique(
        {.size = static_cast<vk::DeviceSize>(bytes),
         .usage = eStorageBuffer | eTransferSrc | eTransferDst,
         .sharingMode = families[0] == families[1] ? vk::SharingMode::eExclusive : vk::SharingMode::eConcurrent,
         .queueFamilyIndexCount = families.size(),
         .pQueueFamilyIndices = families.data()});
    const vk::MemoryRequirements needs = device.handle->getBufferMemoryRequirements(handle());
    const std::uint32_t type = typeFor(device, needs, kind);
    m_state->memory = device.handle->allocateMemoryUnique({.allocationSize = needs.size, .memoryTypeIndex = type});
    m_state->isCoherent = !!(device.memory.memoryTypes[type].propertyFlags & vk::MemoryPropertyFlagBits::eHostCoherent);
    device.handle->bindBufferMemory(handle(), *m_state->memory, 0);
    if (kind != Memory::Device)
        m_state->data = static_cast<std::byte*>(device.handle->mapMemory(*m_state->memory, 0, VK_WHOLE_SIZE));
}

Buffer Buffer::standIn(const QString& variable, qint64 bytes)
{
    Buffer buffer;
    buffer.m_state = std::make_shared<State>(State{.bytes = bytes, .variable = variable});
    return buffer;
}

vk::MappedMemoryRange Buffer::rangeOf(qint64 offset, qint64 bytes) const
{
    constexpr qint64 largestAtom = 256;
    const qint64 first = offset / largestAtom * largestAtom;
    const qint64 end = (offset + bytes + largestAtom - 1) / largestAtom * largestAtom;
    return {.memory = *m_state->memory,
            .offset = static_cast<vk::DeviceSize>(first),
            .size = end > m_state->bytes ? VK_WHOLE_SIZE : static_cast<vk::DeviceSize>(end - first)};
}

void Buffer::change(qint64 offset, qint64 bytes, const std::function<void(std::byte*)>& edit) const
{
    edit(m_state->data + offset);
    if (!m_state->isCoherent)
        m_state->memory.getOwner().flushMappedMemoryRanges(rangeOf(offset, bytes));
}

void Buffer::write(qint64 offset, const void* data, qint64 bytes) const
{
    change(offset, bytes, [&](std::byte* target) { std::memcpy(target, data, bytes); });
}

const std::byte* Buffer::view(qint64 offset, qint64 bytes) const
{
    if (!m_state->isCoherent)
        m_state->memory.getOwner().invalidateMappedMemoryRanges(rangeOf(offset, bytes));
    return m_state->data + offset;
}

Image Image::standIn(const QString& variable)
{
    Image image;
    image.m_state = std::make_shared<State>(State{.variable = variable});
    return image;
}

Image::Image(const LogicalDevice& device, vk::Format format, qint64 width, qint64 height)
    : m_state(std::make_shared<State>())
{
    m_state->extent = vk::Extent3D{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), 1};
    m_state->handle = device.handle->createImageUnique(
        {.imageType = vk::ImageType::e2D,
         .format = format,
         .extent = m_state->extent,
         .mipLevels = 1,
         .arrayLayers = 1,
         .usage = vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst});
    const vk::MemoryRequirements needs = device.handle->getImageMemoryRequirements(*m_state->handle);
    m_state->memory = device.handle->allocateMemoryUnique(
        {.allocationSize = needs.size, .memoryTypeIndex = typeFor(device, needs, Memory::Device)});
    device.handle->bindImageMemory(*m_state->handle, *m_state->memory, 0);
    m_state->view = device.handle->createImageViewUnique({.image = *m_state->handle,
                                                          .viewType = vk::ImageViewType::e2D,
                                                          .format = format,
                                                          .subresourceRange = wholeImage});
}

void Image::recordFilling(vk::CommandBuffer commands, const Buffer& pixels) const
{
    const auto turn = [&](vk::ImageLayout from, vk::ImageLayout to) {
        const vk::ImageMemoryBarrier barrier{.srcAccessMask = vk::AccessFlagBits::eMemoryWrite,
                                             .dstAccessMask =
                                                 vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite,
                                             .oldLayout = from,
                                             .newLayout = to,
                                             .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                             .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                             .image = *m_state->handle,
                                             .subresourceRange = wholeImage};
        const auto all = vk::PipelineStageFlagBits::eAllCommands;
        commands.pipelineBarrier(all, all, {}, {}, {}, barrier);
    };
    using enum vk::ImageLayout;
    turn(eUndefined, eTransferDstOptimal);
    commands.copyBufferToImage(
        pixels.handle(), *m_state->handle, eTransferDstOptimal,
        vk::BufferImageCopy{.imageSubresource = {wholeImage.aspectMask, 0, 0, 1}, .imageExtent = m_state->extent});
    turn(eTransferDstOptimal, eShaderReadOnlyOptimal);
}

} // namespace clgauge::vulkan

#include "core/runner/vulkan/runtime/memory.h"

namespace clgauge::vulkan {
namespace {

constexpr vk::ImageSubresourceRange wholeImage{vk::ImageAspectFlagBits::eColor, 0, 1, 0, 1};

vk::UniqueDeviceMemory allocate(const LogicalDevice& device, const vk::MemoryRequirements& needs, Memory kind)
{
    const auto type = memoryTypeOf(device.memory, kind, needs.memoryTypeBits);
    // Asking for more than the heap holds is not allowed.
    if (!type || needs.size > device.memory.memoryHeaps[device.memory.memoryTypes[*type].heapIndex].size)
        throw vk::OutOfDeviceMemoryError("vk::Device::allocateMemory");
    return device.handle->allocateMemoryUnique({.allocationSize = needs.size, .memoryTypeIndex = *type});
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
    const auto cached = firstWith(mapped | eHostCached);
    return cached ? cached : firstWith(mapped);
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
    m_state->memory = allocate(device, device.handle->getBufferMemoryRequirements(handle()), kind);
    device.handle->bindBufferMemory(handle(), *m_state->memory, 0);
    if (kind != Memory::Device)
        m_state->data = static_cast<std::byte*>(device.handle->mapMemory(*m_state->memory, 0, VK_WHOLE_SIZE));
}

Image::Image(const LogicalDevice& device, qint64 width, qint64 height)
    : m_state(std::make_shared<State>())
{
    const vk::Format format = vk::Format::eR32G32B32A32Uint;
    m_state->extent = vk::Extent3D{static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height), 1};
    m_state->handle = device.handle->createImageUnique(
        {.imageType = vk::ImageType::e2D,
         .format = format,
         .extent = m_state->extent,
         .mipLevels = 1,
         .arrayLayers = 1,
         .usage = vk::ImageUsageFlagBits::eSampled | vk::ImageUsageFlagBits::eTransferDst});
    m_state->memory = allocate(device, device.handle->getImageMemoryRequirements(*m_state->handle), Memory::Device);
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

typedef struct {
    VkBuffer handle;
    size_t size;
    unsigned char* mapped;
} Buffer;

// Of the first type that has `needed` and `liked`, or else `needed` alone.
VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags needed, VkMemoryPropertyFlags liked)
{
    VkPhysicalDeviceMemoryProperties types;
    vkGetPhysicalDeviceMemoryProperties(physical, &types);
    const VkMemoryPropertyFlags flags = needed | liked;
    for (uint32_t type = 0; type < types.memoryTypeCount; ++type) {
        if (!(needs.memoryTypeBits >> type & 1) || (types.memoryTypes[type].propertyFlags & flags) != flags)
            continue;
        VkDeviceMemory memory;
        CALL(vkAllocateMemory(device, INFO(MemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
            .memoryTypeIndex = type), NULL, &memory));
        return memory;
    }
    if (!liked)
        QUIT(NOT_TRIED, "The device has no such memory.");
    return allocate(needs, needed, 0);
}

Buffer makeBufferIn(size_t size, VkMemoryPropertyFlags needed, VkMemoryPropertyFlags liked)
{
    Buffer buffer = {.size = size};
    CALL(vkCreateBuffer(device, INFO(BufferCreateInfo, BUFFER_CREATE_INFO, .size = size,
        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT),
        NULL, &buffer.handle));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
    const VkDeviceMemory memory = allocate(needs, needed, liked);
    CALL(vkBindBufferMemory(device, buffer.handle, memory, 0));
    if (needed & VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT)
        CALL(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, (void**)&buffer.mapped));
    return buffer;
}

Buffer makeBuffer(size_t size)
{
    return makeBufferIn(size, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0);
}

Buffer stagingFor(size_t size)
{
    static Buffer staging;
    if (staging.size < size)
        staging = makeBufferIn(2 * size, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT,
            VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
    return staging;
}

// Repeats the data over the first `size` bytes.
void fill(Buffer buffer, size_t size, Data data)
{
    const Buffer staging = stagingFor(data.size);
    memcpy(staging.mapped, data.bytes, data.size);
    vkCmdCopyBuffer(next(), staging.handle, buffer.handle, 1, &(VkBufferCopy){0, 0, smaller(data.size, size)});
    for (size_t done = data.size; done < size; done *= 2)
        vkCmdCopyBuffer(next(), buffer.handle, buffer.handle, 1, &(VkBufferCopy){0, done, smaller(done, size - done)});
    finish();
}

Data fetch(Buffer buffer, size_t offset, size_t size)
{
    const Buffer staging = stagingFor(size);
    memset(staging.mapped, 0xFF, size);
    vkCmdCopyBuffer(next(), buffer.handle, staging.handle, 1, &(VkBufferCopy){offset, 0, size});
    makeWritesVisible(VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    finish();
    return (Data){memcpy(malloc(size), staging.mapped, size), size};
}

#include <vulkan/vulkan.h>

#define CALL(call) ((error = (call)) < 0 ? QUIT(WRONG, "FAILED with error %d: %s", error, #call) : (void)0)
#define INFO(Type, TYPE, ...) (&(Vk##Type){VK_STRUCTURE_TYPE_##TYPE, __VA_ARGS__})

VkResult error;
VkPhysicalDevice physical;
VkPhysicalDeviceProperties properties;
VkDevice device;
VkQueue queue;
VkCommandBuffer commands;
VkFence fence;
int isRecording, hasFullSubgroups;

VkPhysicalDeviceVulkan12Properties driverOf(VkPhysicalDevice each)
{
    VkPhysicalDeviceVulkan12Properties driver = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES};
    vkGetPhysicalDeviceProperties2(each, INFO(PhysicalDeviceProperties2, PHYSICAL_DEVICE_PROPERTIES_2, &driver));
    return driver;
}

void chooseDevice(const char* choice)
{
    VkInstance instance;
    VkPhysicalDevice all[64];
    uint32_t count = 64;
    const VkApplicationInfo* application = INFO(ApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3);
    if (vkCreateInstance(INFO(InstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = application), NULL, &instance)
        || vkEnumeratePhysicalDevices(instance, &count, all) < 0)
        count = 0;
    int bestScore = 0, chosen = 0;
    for (uint32_t number = 0; number < count; ++number) {
        vkGetPhysicalDeviceProperties(all[number], &properties);
        const VkPhysicalDeviceVulkan12Properties driver = driverOf(all[number]);
        const int score = offer(choice, number, properties.deviceName, driver.driverName, driver.driverInfo,
            properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU);
        if (score > bestScore) {
            bestScore = score;
            chosen = number;
            physical = all[number];
        }
    }
    if (!physical)
        QUIT(NOT_TRIED, "There is no such device.");
    printf("Using device %d.\n", chosen);
    vkGetPhysicalDeviceProperties(physical, &properties);
}

// One without graphics where there is one, except under NVIDIA's own driver.
uint32_t chooseQueueFamily(void)
{
    VkQueueFamilyProperties families[32];
    uint32_t count = 32, chosen = count;
    vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
    for (uint32_t family = count; family-- > 0;) {
        if (families[family].queueFlags & VK_QUEUE_COMPUTE_BIT)
            chosen = family;
    }
    for (uint32_t family = 0; family < count && driverOf(physical).driverID != VK_DRIVER_ID_NVIDIA_PROPRIETARY; ++family) {
        if ((families[family].queueFlags & (VK_QUEUE_COMPUTE_BIT | VK_QUEUE_GRAPHICS_BIT)) == VK_QUEUE_COMPUTE_BIT)
            return family;
    }
    return chosen;
}

// Extensions and their features go by number, so that older headers will do.
struct {
    const char* name;
    struct {
        VkStructureType type;
        void* next;
        VkBool32 flags[4];
    } features;
} extensions[] = {
    {"VK_EXT_subgroup_size_control", {1000225002}},
    {"VK_KHR_cooperative_matrix", {1000506000}},
    {"VK_KHR_shader_integer_dot_product", {1000280000}},
    {"VK_KHR_shader_bfloat16", {1000141000}},
    {"VK_EXT_shader_float8", {1000567000}},
    {"VK_EXT_calibrated_timestamps"},
};

int hasExtension(const char* name)
{
    static VkExtensionProperties offered[1024];
    uint32_t count = 1024;
    vkEnumerateDeviceExtensionProperties(physical, NULL, &count, offered);
    while (count > 0 && strcmp(offered[count - 1].extensionName, name))
        --count;
    return count > 0;
}

// With only the features that clgauge's shaders use, since others cost speed.
void createDevice(uint32_t family)
{
    const char* names[8];
    uint32_t count = 0;
    void* chain = NULL;
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; ++i) {
        if (!hasExtension(extensions[i].name))
            continue;
        names[count++] = extensions[i].name;
        extensions[i].features.next = chain;
        chain = extensions[i].features.type ? &extensions[i].features : chain;
    }
    VkPhysicalDeviceVulkan11Features v11 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, chain};
    VkPhysicalDeviceVulkan12Features v12 = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, &v11};
    VkPhysicalDeviceFeatures2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &v12};
    vkGetPhysicalDeviceFeatures2(physical, &all);
    all.features = (VkPhysicalDeviceFeatures){.shaderFloat64 = all.features.shaderFloat64,
        .shaderInt64 = all.features.shaderInt64, .shaderInt16 = all.features.shaderInt16};
    v11 = (VkPhysicalDeviceVulkan11Features){v11.sType, v11.pNext, .storageBuffer16BitAccess = v11.storageBuffer16BitAccess};
    v12 = (VkPhysicalDeviceVulkan12Features){v12.sType, v12.pNext, .shaderFloat16 = v12.shaderFloat16,
        .shaderInt8 = v12.shaderInt8, .vulkanMemoryModel = v12.vulkanMemoryModel,
        .vulkanMemoryModelDeviceScope = v12.vulkanMemoryModelDeviceScope};
    hasFullSubgroups = extensions[0].features.flags[1];
    extensions[1].features.flags[1] = VK_FALSE; // Robust access for matrices.
    const VkDeviceQueueCreateInfo* queues = INFO(DeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO,
        .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &(float){1});
    CALL(vkCreateDevice(physical, INFO(DeviceCreateInfo, DEVICE_CREATE_INFO, &all, .queueCreateInfoCount = 1,
        .pQueueCreateInfos = queues, .enabledExtensionCount = count, .ppEnabledExtensionNames = names), NULL, &device));
}

void openDevice(const char* choice)
{
    chooseDevice(choice);
    const uint32_t family = chooseQueueFamily();
    createDevice(family);
    vkGetDeviceQueue(device, family, 0, &queue);
    VkCommandPool pool;
    CALL(vkCreateCommandPool(device, INFO(CommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO,
        .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, .queueFamilyIndex = family), NULL, &pool));
    CALL(vkAllocateCommandBuffers(device, INFO(CommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = pool, .commandBufferCount = 1), &commands));
    CALL(vkCreateFence(device, INFO(FenceCreateInfo, FENCE_CREATE_INFO), NULL, &fence));
}

void makeWritesVisible(VkPipelineStageFlags stage, VkAccessFlags access)
{
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, stage, 0, 1, INFO(MemoryBarrier, MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT, .dstAccessMask = access), 0, NULL, 0, NULL);
}

// Where to record the next command, which sees what those before it wrote.
VkCommandBuffer next(void)
{
    if (isRecording++)
        makeWritesVisible(VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
    else
        CALL(vkBeginCommandBuffer(commands, INFO(CommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO,
            .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT)));
    return commands;
}

void finish(void)
{
    if (!isRecording)
        return;
    isRecording = 0;
    CALL(vkEndCommandBuffer(commands));
    CALL(vkQueueSubmit(queue, 1, INFO(SubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands), fence));
    // Waking from a wait would be in every sample.
    while (properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU && vkGetFenceStatus(device, fence) == VK_NOT_READY) { }
    CALL(vkWaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX));
    CALL(vkResetFences(device, 1, &fence));
}

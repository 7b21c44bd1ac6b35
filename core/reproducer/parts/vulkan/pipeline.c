// All shaders have one layout: buffers at the bindings 0 to 3, an image at 4, a sampler at 5, and up to eight push constants.
VkDescriptorSetLayout setLayout;
VkPipelineLayout layout;

void makeLayout(void)
{
    VkSampler sampler;
    CALL(vkCreateSampler(device, INFO(SamplerCreateInfo, SAMPLER_CREATE_INFO, .magFilter = VK_FILTER_LINEAR,
        .minFilter = VK_FILTER_LINEAR, .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
        .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE, .unnormalizedCoordinates = VK_TRUE), NULL, &sampler));
    VkDescriptorSetLayoutBinding bindings[6] = {[5] = {5, VK_DESCRIPTOR_TYPE_SAMPLER, 1, VK_SHADER_STAGE_COMPUTE_BIT, &sampler}};
    for (uint32_t i = 0; i < 5; ++i) {
        bindings[i] = (VkDescriptorSetLayoutBinding){
            i, i < 4 ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, 1, VK_SHADER_STAGE_COMPUTE_BIT};
    }
    CALL(vkCreateDescriptorSetLayout(device, INFO(DescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = 6, .pBindings = bindings), NULL, &setLayout));
    CALL(vkCreatePipelineLayout(device, INFO(PipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
        .pSetLayouts = &setLayout, .pushConstantRangeCount = 1,
        .pPushConstantRanges = &(VkPushConstantRange){VK_SHADER_STAGE_COMPUTE_BIT, 0, 32}), NULL, &layout));
}

typedef struct {
    uint32_t id, value;
} Constant;

VkPipeline build(Data spirv, const char* entry, int needsFullSubgroups, uint32_t subgroupSize, uint32_t count,
    const Constant* constants)
{
    if (!layout)
        makeLayout();
    VkShaderModule module;
    CALL(vkCreateShaderModule(device, INFO(ShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO, .codeSize = spirv.size,
        .pCode = (const uint32_t*)spirv.bytes), NULL, &module));
    VkSpecializationMapEntry entries[count + 1];
    for (uint32_t i = 0; i < count; ++i)
        entries[i] = (VkSpecializationMapEntry){constants[i].id, 8 * i + 4, 4};
    const void* required = INFO(PipelineShaderStageRequiredSubgroupSizeCreateInfo,
        PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO, NULL, subgroupSize);
    const VkPipelineShaderStageCreateInfo* stage = INFO(PipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO,
        .pNext = subgroupSize ? required : NULL,
        .flags = needsFullSubgroups && hasFullSubgroups ? VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT : 0,
        .stage = VK_SHADER_STAGE_COMPUTE_BIT, .module = module, .pName = entry,
        .pSpecializationInfo = &(VkSpecializationInfo){count, entries, 8 * count, constants});
    VkPipeline pipeline;
    CALL(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1,
        INFO(ComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO, .stage = *stage, .layout = layout), NULL, &pipeline));
    return pipeline;
}

// Changes the word that names the module's generator, so that no cache has seen it.
Data afresh(Data spirv)
{
    ((uint32_t*)spirv.bytes)[2] = (uint32_t)(uint64_t)(1e6 * now());
    return spirv;
}

typedef struct {
    VkPipeline pipeline;
    uint32_t groups[2];
    Buffer buffers[4];
    VkImageView image;
    VkDescriptorSet set;
} Launch;

Launch setUp(Launch launch)
{
    const VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 4}, {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, 1},
        {VK_DESCRIPTOR_TYPE_SAMPLER, 1}};
    VkDescriptorPool pool;
    CALL(vkCreateDescriptorPool(device, INFO(DescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
        .poolSizeCount = 3, .pPoolSizes = sizes), NULL, &pool));
    CALL(vkAllocateDescriptorSets(device, INFO(DescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = pool, .descriptorSetCount = 1, .pSetLayouts = &setLayout), &launch.set));
    for (uint32_t i = 0; i < 5; ++i) {
        const VkDescriptorBufferInfo buffer = {launch.buffers[i % 4].handle, 0, VK_WHOLE_SIZE};
        const VkDescriptorImageInfo image = {.imageView = launch.image, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        if (i < 4 ? !!buffer.buffer : !!image.imageView)
            vkUpdateDescriptorSets(device, 1, INFO(WriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstSet = launch.set,
                .dstBinding = i, .descriptorCount = 1, .descriptorType = sizes[i / 4].type, &image, &buffer), 0, NULL);
    }
    return launch;
}

#define NUMBERS(...) ((uint32_t[8]){__VA_ARGS__})

void enqueue(const Launch* launch, const uint32_t* numbers)
{
    vkCmdBindPipeline(next(), VK_PIPELINE_BIND_POINT_COMPUTE, launch->pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &launch->set, 0, NULL);
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, 32, numbers);
    vkCmdDispatch(commands, launch->groups[0], launch->groups[1], 1);
}

void runAndWait(const Launch* launch, const uint32_t* numbers)
{
    static VkQueryPool stamps;
    if (!timesDispatch || delayCount == 1024) {
        enqueue(launch, numbers);
        finish();
        return;
    }
    if (!stamps)
        CALL(vkCreateQueryPool(device, INFO(QueryPoolCreateInfo, QUERY_POOL_CREATE_INFO,
            .queryType = VK_QUERY_TYPE_TIMESTAMP, .queryCount = 1), NULL, &stamps));
    const PFN_vkGetCalibratedTimestampsEXT readClock =
        (PFN_vkGetCalibratedTimestampsEXT)vkGetDeviceProcAddr(device, "vkGetCalibratedTimestampsEXT");
    if (!readClock)
        QUIT(NOT_TRIED, "The host cannot read this device's clock.");
    vkCmdResetQueryPool(next(), stamps, 0, 1);
    finish();
    vkCmdWriteTimestamp(next(), VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, stamps, 0);
    enqueue(launch, numbers);
    uint64_t queued, started, deviation;
    CALL(readClock(device, 1, INFO(CalibratedTimestampInfoEXT, CALIBRATED_TIMESTAMP_INFO_EXT), &queued, &deviation));
    finish();
    CALL(vkGetQueryPoolResults(device, stamps, 0, 1, 8, &started, 8, VK_QUERY_RESULT_64_BIT));
    delays[delayCount++] = 1e-9 * properties.limits.timestampPeriod * (int32_t)(started - queued);
}

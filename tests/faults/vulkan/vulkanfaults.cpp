#include "tests/faults/vulkan/vulkanlayer.h"
#include "tests/faults/wornmemory.h"

#include <QSet>

#include <chrono>
#include <cstring>
#include <span>

namespace clgauge::test::layer {
namespace {

using Clock = std::chrono::steady_clock;

QHash<VkPipeline, QString> entryPoints;
QString boundEntryPoint;
QHash<std::pair<VkDescriptorSet, uint32_t>, VkBuffer> boundBuffers;
VkDescriptorSet boundSet = VK_NULL_HANDLE;
std::array<quint32, 8> pushedNumbers{};
QHash<VkBuffer, VkDeviceMemory> memories;
QSet<VkDeviceMemory> mappedMemories;

// What the fault in force has done so far.
struct Progress {
    bool isLost = false;
    std::optional<Clock::time_point> busySince;
    bool isSlowing = false;
    std::optional<quint64> firstTime;
} progress;

VkResult createComputePipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                const VkComputePipelineCreateInfo* infos, const VkAllocationCallbacks* allocator,
                                VkPipeline* pipelines)
{
    const QString name = infos->stage.pName;
    if (strikes(Fault::AbortInCompiler, name))
        std::abort();
    *pipelines = VK_NULL_HANDLE;
    if (strikes(Fault::FailBuild, name))
        return VK_ERROR_UNKNOWN;
    const VkResult result = NEXT(vkCreateComputePipelines)(device, cache, count, infos, allocator, pipelines);
    entryPoints.insert(*pipelines, name);
    return result;
}

void cmdBindPipeline(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipeline pipeline)
{
    boundEntryPoint = entryPoints.value(pipeline);
    NEXT(vkCmdBindPipeline)(commands, point, pipeline);
}

void updateDescriptorSets(VkDevice device, uint32_t count, const VkWriteDescriptorSet* writes, uint32_t copyCount,
                          const VkCopyDescriptorSet* copies)
{
    for (const VkWriteDescriptorSet& write : std::span(writes, count)) {
        if (write.descriptorType == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
            boundBuffers.insert({write.dstSet, write.dstBinding}, write.pBufferInfo->buffer);
    }
    NEXT(vkUpdateDescriptorSets)(device, count, writes, copyCount, copies);
}

void cmdBindDescriptorSets(VkCommandBuffer commands, VkPipelineBindPoint point, VkPipelineLayout layout, uint32_t first,
                           uint32_t count, const VkDescriptorSet* sets, uint32_t offsetCount, const uint32_t* offsets)
{
    boundSet = *sets;
    NEXT(vkCmdBindDescriptorSets)(commands, point, layout, first, count, sets, offsetCount, offsets);
}

void cmdPushConstants(VkCommandBuffer commands, VkPipelineLayout layout, VkShaderStageFlags stages, uint32_t offset,
                      uint32_t bytes, const void* values)
{
    std::memcpy(pushedNumbers.data(), values, std::min<std::size_t>(bytes, sizeof pushedNumbers));
    NEXT(vkCmdPushConstants)(commands, layout, stages, offset, bytes, values);
}

void spoil(VkCommandBuffer commands, uint32_t binding, const std::vector<quint32>& words)
{
    if (words.empty())
        return;
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_MEMORY_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    const auto wait = [&] {
        constexpr auto all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        NEXT(vkCmdPipelineBarrier)(commands, all, all, 0, 1, &barrier, 0, nullptr, 0, nullptr);
    };
    wait();
    NEXT(vkCmdUpdateBuffer)
    (commands, boundBuffers.value({boundSet, binding}), 4 * spoiledWord, 4 * words.size(), words.data());
    wait();
}

// The slowdown holds back each wait by a share of the time since the first command that it waits for.
void workBegins(const QString& subject)
{
    if (!slowsDown() || progress.busySince || !isAimedAt(subject))
        return;
    progress.isSlowing = progress.isSlowing || strikes(subject);
    progress.busySince = Clock::now();
}

void cmdDispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z)
{
    strikes(Fault::Observe, boundEntryPoint);
    maybeGiveUp(boundEntryPoint);
    workBegins(boundEntryPoint);
    progress.isLost = progress.isLost || strikes(Fault::LoseDevice, boundEntryPoint);
    if (boundEntryPoint == u"stability")
        spoil(commands, 0, wordsSpoiledBefore(pushedNumbers[0], pushedNumbers[1]));
    if (strikes(Fault::ExtraWork, boundEntryPoint))
        NEXT(vkCmdDispatch)(commands, static_cast<uint32_t>(std::ceil(amount(0.3) * x)), y, z);
    if (!strikes(Fault::SkipLaunch, boundEntryPoint))
        NEXT(vkCmdDispatch)(commands, strikes(Fault::HalfRange, boundEntryPoint) ? x / 2 : x, y, z);
    spoil(commands, 2, wordsSpoiledAfter(boundEntryPoint));
}

void cmdCopyBuffer(VkCommandBuffer commands, VkBuffer from, VkBuffer to, uint32_t, const VkBufferCopy* regions)
{
    const QString name = "vkCmdCopyBuffer";
    VkBufferCopy region = *regions;
    if (static_cast<double>(region.size) >= amount(1 << 20)) {
        strikes(Fault::Observe, name);
        progress.isLost = progress.isLost || strikes(Fault::LoseDevice, name);
        if (strikes(Fault::SkipTransfer, name))
            return;
        if (strikes(Fault::HalfTransfer, name))
            region.size /= 2;
    }
    NEXT(vkCmdCopyBuffer)(commands, from, to, 1, &region);
    if (mappedMemories.contains(memories.value(to)) && strikes(Fault::WrongData, name))
        NEXT(vkCmdFillBuffer)
    (commands, to, region.dstOffset + region.size / 16 * 8, std::min<VkDeviceSize>(region.size, 8), 0x7FF8DEAD);
}

VkResult queueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo* submissions, VkFence fence)
{
    return progress.isLost ? VK_ERROR_DEVICE_LOST : NEXT(vkQueueSubmit)(queue, count, submissions, fence);
}

VkResult heldBackIfDone(VkResult result)
{
    if (result != VK_SUCCESS)
        return result;
    if (const auto start = std::exchange(progress.busySince, std::nullopt); start && progress.isSlowing)
        stretchWaitFrom(*start);
    return result;
}

VkResult waitForFences(VkDevice device, uint32_t count, const VkFence* fences, VkBool32 all, uint64_t timeout)
{
    return heldBackIfDone(NEXT(vkWaitForFences)(device, count, fences, all, timeout));
}

// On a card, a runner polls instead of waiting.
VkResult getFenceStatus(VkDevice device, VkFence fence)
{
    return heldBackIfDone(NEXT(vkGetFenceStatus)(device, fence));
}

VkResult allocateMemory(VkDevice device, const VkMemoryAllocateInfo* info, const VkAllocationCallbacks* allocator,
                        VkDeviceMemory* memory)
{
    if (static_cast<double>(info->allocationSize) > amount(16 << 20)
        && strikes(Fault::RefuseAllocation, "vkAllocateMemory"))
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    const VkResult result = NEXT(vkAllocateMemory)(device, info, allocator, memory);
    mappedMemories.remove(*memory);
    return result;
}

VkResult bindBufferMemory(VkDevice device, VkBuffer buffer, VkDeviceMemory memory, VkDeviceSize offset)
{
    memories.insert(buffer, memory);
    return NEXT(vkBindBufferMemory)(device, buffer, memory, offset);
}

VkResult mapMemory(VkDevice device, VkDeviceMemory memory, VkDeviceSize offset, VkDeviceSize size,
                   VkMemoryMapFlags flags, void** data)
{
    mappedMemories << memory;
    return NEXT(vkMapMemory)(device, memory, offset, size, flags, data);
}

void falsify(uint64_t& time)
{
    progress.firstTime = progress.firstTime.value_or(time);
    const auto elapsed = static_cast<qint64>(time - *progress.firstTime);
    if (strikes(Fault::NegativeTimes, "time"))
        time = *progress.firstTime - elapsed;
    else if (strikes(Fault::ConstantTimes, "time"))
        time = 1;
    else if (strikes(Fault::UnwrittenTimes, "time"))
        time = 0;
    else if (strikes(Fault::ScaledTimes, "time"))
        time = *progress.firstTime + static_cast<qint64>(static_cast<double>(elapsed) * amount(1000));
}

VkResult getQueryPoolResults(VkDevice device, VkQueryPool pool, uint32_t first, uint32_t count, size_t bytes,
                             void* data, VkDeviceSize stride, VkQueryResultFlags flags)
{
    const VkResult result = NEXT(vkGetQueryPoolResults)(device, pool, first, count, bytes, data, stride, flags);
    std::ranges::for_each(std::span(static_cast<uint64_t*>(data), count), falsify);
    return result;
}

VkResult getCalibratedTimestamps(VkDevice device, uint32_t count, const VkCalibratedTimestampInfoEXT* infos,
                                 uint64_t* times, uint64_t* deviation)
{
    const VkResult result = NEXT(vkGetCalibratedTimestampsEXT)(device, count, infos, times, deviation);
    falsify(*times);
    return result;
}

template<typename Call, Call call>
PFN_vkVoidFunction underSetting()
{
    const Call wrapped = [](auto... arguments) {
        if (takeNewSetting())
            progress = {};
        return call(arguments...);
    };
    return reinterpret_cast<PFN_vkVoidFunction>(wrapped);
}

} // namespace

PFN_vkVoidFunction faultyCall(const QByteArray& name)
{
#define CALL(itsName, call) std::pair(#itsName, underSetting<PFN_##itsName, call>())
    static const QHash<QByteArray, PFN_vkVoidFunction> calls{
        CALL(vkCreateComputePipelines, createComputePipelines),
        CALL(vkCmdBindPipeline, cmdBindPipeline),
        CALL(vkUpdateDescriptorSets, updateDescriptorSets),
        CALL(vkCmdBindDescriptorSets, cmdBindDescriptorSets),
        CALL(vkCmdPushConstants, cmdPushConstants),
        CALL(vkCmdDispatch, cmdDispatch),
        CALL(vkCmdCopyBuffer, cmdCopyBuffer),
        CALL(vkQueueSubmit, queueSubmit),
        CALL(vkWaitForFences, waitForFences),
        CALL(vkGetFenceStatus, getFenceStatus),
        CALL(vkAllocateMemory, allocateMemory),
        CALL(vkBindBufferMemory, bindBufferMemory),
        CALL(vkMapMemory, mapMemory),
        CALL(vkGetQueryPoolResults, getQueryPoolResults),
        CALL(vkGetCalibratedTimestampsEXT, getCalibratedTimestamps),
    };
#undef CALL
    return calls.value(name);
}

} // namespace clgauge::test::layer

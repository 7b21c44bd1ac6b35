#include "core/tracing/vulkan/device.h"

#include <array>
#include <span>
#include <utility>

namespace clgauge::tracing::vulkan {
namespace {

// Timestamps are read only when the program itself knows a command buffer to have ended, so the layer never waits. One
// that was in flight several times counts that often, with the times of its last run.

constexpr std::uint32_t launchesInAPool = 128;

void readTimes(Device& device, Commands& commands)
{
    device.unread.erase(&commands);
    const unsigned runs = std::exchange(commands.unreadRuns, 0);
    const std::uint32_t bits = device.timestampBits[commands.pool];
    const std::uint64_t mask = bits < 64 ? (std::uint64_t{1} << bits) - 1 : ~std::uint64_t{0};
    for (std::size_t first = 0; runs > 0 && first < commands.launches.size(); first += launchesInAPool) {
        const auto count =
            static_cast<std::uint32_t>(std::min<std::size_t>(launchesInAPool, commands.launches.size() - first));
        std::array<std::uint64_t, std::size_t{2} * launchesInAPool> ticks{};
        if (device.next.GetQueryPoolResults(device.next.device, commands.queries[first / launchesInAPool], 0, 2 * count,
                                            sizeof ticks, ticks.data(), sizeof ticks[0], VK_QUERY_RESULT_64_BIT)
            != VK_SUCCESS)
            return trace().addUntimed(commands.launches[first]);
        for (std::size_t i = 0; i < count; ++i)
            trace().addTime(commands.launches[first + i], runs,
                            runs * device.tickNanoseconds
                                * static_cast<double>((ticks.at(2 * i + 1) - ticks.at(2 * i)) & mask));
    }
}

void readTimesIf(Device& device, auto hasEnded)
{
    for (Commands* commands : std::set(device.unread)) {
        if (hasEnded(*commands))
            readTimes(device, *commands);
    }
    trace().flushTimes();
}

void clear(Device& device, Commands& commands)
{
    readTimes(device, commands);
    trace().flushTimes();
    device.spareQueries.insert(device.spareQueries.end(), commands.queries.begin(), commands.queries.end());
    commands = {commands.pool};
}

void forgetIf(Device& device, auto isGone)
{
    for (auto entry = device.commands.begin(); entry != device.commands.end();) {
        if (isGone(entry->first, entry->second)) {
            clear(device, entry->second);
            entry = device.commands.erase(entry);
        } else {
            ++entry;
        }
    }
}

VkResult createPool(VkDevice handle, const VkCommandPoolCreateInfo* info, const VkAllocationCallbacks* allocator,
                    VkCommandPool* pool)
{
    Device& device = deviceOf(handle);
    const VkResult result = device.next.CreateCommandPool(handle, info, allocator, pool);
    const std::scoped_lock lock(device.mutex);
    if (result == VK_SUCCESS)
        device.timestampBits[*pool] = info->flags & VK_COMMAND_POOL_CREATE_PROTECTED_BIT
                                          ? 0
                                          : device.families[info->queueFamilyIndex].timestampValidBits;
    return result;
}

void destroyPool(VkDevice handle, VkCommandPool pool, const VkAllocationCallbacks* allocator)
{
    Device& device = deviceOf(handle);
    const std::scoped_lock lock(device.mutex);
    forgetIf(device, [=](VkCommandBuffer, const Commands& commands) { return commands.pool == pool; });
    device.next.DestroyCommandPool(handle, pool, allocator);
}

VkResult allocateBuffers(VkDevice handle, const VkCommandBufferAllocateInfo* info, VkCommandBuffer* buffers)
{
    Device& device = deviceOf(handle);
    const VkResult result = device.next.AllocateCommandBuffers(handle, info, buffers);
    const std::scoped_lock lock(device.mutex);
    for (VkCommandBuffer buffer : std::span(buffers, result == VK_SUCCESS ? info->commandBufferCount : 0))
        device.commands[buffer].pool = info->commandPool;
    return result;
}

void freeBuffers(VkDevice handle, VkCommandPool pool, std::uint32_t count, const VkCommandBuffer* buffers)
{
    Device& device = deviceOf(handle);
    const std::scoped_lock lock(device.mutex);
    for (VkCommandBuffer buffer : std::span(buffers, count)) {
        clear(device, device.commands[buffer]);
        device.commands.erase(buffer);
    }
    device.next.FreeCommandBuffers(handle, pool, count, buffers);
}

VkResult begin(VkCommandBuffer buffer, const VkCommandBufferBeginInfo* info)
{
    Device& device = deviceOf(buffer);
    const std::scoped_lock lock(device.mutex);
    clear(device, device.commands[buffer]);
    device.commands[buffer].isSimultaneous = (info->flags & VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT) != 0;
    return device.next.BeginCommandBuffer(buffer, info);
}

void bindPipeline(VkCommandBuffer buffer, VkPipelineBindPoint point, VkPipeline pipeline)
{
    Device& device = deviceOf(buffer);
    device.next.CmdBindPipeline(buffer, point, pipeline);
    const std::scoped_lock lock(device.mutex);
    if (point == VK_PIPELINE_BIND_POINT_COMPUTE)
        device.commands[buffer].bound = reinterpret_cast<std::uint64_t>(pipeline);
}

#ifdef VK_EXT_shader_object
void bindShaders(VkCommandBuffer buffer, std::uint32_t count, const VkShaderStageFlagBits* stages,
                 const VkShaderEXT* shaders)
{
    Device& device = deviceOf(buffer);
    device.next.CmdBindShadersEXT(buffer, count, stages, shaders);
    const std::scoped_lock lock(device.mutex);
    for (std::uint32_t i = 0; shaders && i < count; ++i) {
        if (stages[i] == VK_SHADER_STAGE_COMPUTE_BIT)
            device.commands[buffer].bound = reinterpret_cast<std::uint64_t>(shaders[i]);
    }
}
#endif

void executeSecondaries(VkCommandBuffer buffer, std::uint32_t count, const VkCommandBuffer* secondaries)
{
    Device& device = deviceOf(buffer);
    device.next.CmdExecuteCommands(buffer, count, secondaries);
    const std::scoped_lock lock(device.mutex);
    std::vector<VkCommandBuffer>& all = device.commands[buffer].secondaries;
    all.insert(all.end(), secondaries, secondaries + count);
}

// The pool and the first of two queries for one more dispatch. The pool is null if that cannot be timed.
std::pair<VkQueryPool, std::uint32_t> addLaunch(Device& device, VkCommandBuffer buffer,
                                                std::span<const std::uint32_t> groups)
{
    const std::scoped_lock lock(device.mutex);
    Commands& commands = device.commands[buffer];
    Kernel& kernel = device.kernels[commands.bound];
    const std::uint32_t slot = commands.launches.size() % launchesInAPool;
    VkQueryPool fresh = VK_NULL_HANDLE;
    const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                     .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                     .queryCount = 2 * launchesInAPool};
    if (device.spareQueries.empty()
        && device.next.CreateQueryPool(device.next.device, &info, nullptr, &fresh) == VK_SUCCESS)
        device.spareQueries.push_back(fresh);
    if (kernel.number == 0 || device.timestampBits[commands.pool] == 0 || device.spareQueries.empty()) {
        trace().addUntimed(kernel.number);
        return {};
    }
    if (slot == 0) {
        commands.queries.push_back(device.spareQueries.back());
        device.spareQueries.pop_back();
        device.next.CmdResetQueryPool(buffer, commands.queries.back(), 0, 2 * launchesInAPool);
    }
    if (!std::exchange(kernel.wasLaunched, true) && trace().wantsCode())
        trace().addFile(
            kernel.number, FileRole::Launch,
            "work-groups: " + (groups.empty() ? "read from a buffer" : sizesText(groups.data(), groups.size())) + '\n');
    commands.launches.push_back(kernel.number);
    return {commands.queries.back(), 2 * slot};
}

template<auto call>
void timeDispatch(VkCommandBuffer buffer, std::span<const std::uint32_t> groups, auto... arguments)
{
    Device& device = deviceOf(buffer);
    const auto [pool, query] = addLaunch(device, buffer, groups);
    // A timestamp holds back no later command under some drivers, and does under others.
    const auto stamp = [&device, buffer](VkQueryPool in, std::uint32_t at) {
        if (!in)
            return;
        device.next.CmdWriteTimestamp(buffer, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, in, at);
        device.next.CmdPipelineBarrier(buffer, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                       0, 0, nullptr, 0, nullptr, 0, nullptr);
    };
    stamp(pool, query);
    (device.next.*call)(buffer, arguments...);
    stamp(pool, query + 1);
}

void dispatch(VkCommandBuffer buffer, std::uint32_t x, std::uint32_t y, std::uint32_t z)
{
    timeDispatch<&NextCalls::CmdDispatch>(buffer, std::array{x, y, z}, x, y, z);
}

template<auto call>
void dispatchFrom(VkCommandBuffer buffer, std::uint32_t baseX, std::uint32_t baseY, std::uint32_t baseZ,
                  std::uint32_t x, std::uint32_t y, std::uint32_t z)
{
    timeDispatch<call>(buffer, std::array{x, y, z}, baseX, baseY, baseZ, x, y, z);
}

void dispatchIndirect(VkCommandBuffer buffer, VkBuffer sizes, VkDeviceSize offset)
{
    timeDispatch<&NextCalls::CmdDispatchIndirect>(buffer, {}, sizes, offset);
}

// NOLINTNEXTLINE(misc-no-recursion): secondaries may hold secondaries.
void noteSubmitted(Device& device, VkQueue queue, VkCommandBuffer buffer)
{
    Commands& commands = device.commands[buffer];
    for (VkCommandBuffer secondary : commands.secondaries)
        noteSubmitted(device, queue, secondary);
    if (commands.launches.empty())
        return;
    // Unless it may be in flight twice, it has ended since its last submission.
    if (!commands.isSimultaneous)
        readTimes(device, commands);
    ++commands.unreadRuns;
    commands.queue = queue;
    commands.serial = device.submissions;
    device.unread.insert(&commands);
}

template<auto call, typename Batch>
VkResult submit(VkQueue queue, std::uint32_t count, const Batch* batches, VkFence fence)
{
    Device& device = deviceOf(queue);
    std::unique_lock lock(device.mutex);
    if (++device.submissions == 1)
        trace().noteUse(device.name);
    for (const Batch& batch : std::span(batches, count)) {
        if constexpr (std::is_same_v<Batch, VkSubmitInfo>) {
            for (VkCommandBuffer buffer : std::span(batch.pCommandBuffers, batch.commandBufferCount))
                noteSubmitted(device, queue, buffer);
        } else {
            for (const VkCommandBufferSubmitInfo& info :
                 std::span(batch.pCommandBufferInfos, batch.commandBufferInfoCount))
                noteSubmitted(device, queue, info.commandBuffer);
        }
    }
    device.fences[fence] = {queue, device.submissions};
    trace().flushTimes();
    lock.unlock();
    return (device.next.*call)(queue, count, batches, fence);
}

// A fence signals the end of all that was submitted to its queue before it.
void readTimesBefore(Device& device, VkFence fence)
{
    const std::scoped_lock lock(device.mutex);
    const std::pair last = std::exchange(device.fences[fence], {});
    readTimesIf(device, [=](const Commands& commands) {
        return commands.queue == last.first && commands.serial <= last.second;
    });
}

VkResult fenceStatus(VkDevice handle, VkFence fence)
{
    Device& device = deviceOf(handle);
    const VkResult result = device.next.GetFenceStatus(handle, fence);
    if (result == VK_SUCCESS)
        readTimesBefore(device, fence);
    return result;
}

VkResult waitForFences(VkDevice handle, std::uint32_t count, const VkFence* fences, VkBool32 forAll,
                       std::uint64_t timeout)
{
    const VkResult result = deviceOf(handle).next.WaitForFences(handle, count, fences, forAll, timeout);
    for (VkFence fence : std::span(fences, result == VK_SUCCESS ? count : 0))
        fenceStatus(handle, fence);
    return result;
}

VkResult waitForQueue(VkQueue queue)
{
    Device& device = deviceOf(queue);
    const VkResult result = device.next.QueueWaitIdle(queue);
    const std::scoped_lock lock(device.mutex);
    readTimesIf(device, [=](const Commands& commands) { return commands.queue == queue; });
    return result;
}

VkResult waitForDevice(VkDevice handle)
{
    Device& device = deviceOf(handle);
    const VkResult result = device.next.DeviceWaitIdle(handle);
    const std::scoped_lock lock(device.mutex);
    readTimesIf(device, [](const Commands&) { return true; });
    return result;
}

} // namespace

void releaseQueries(Device& device)
{
    forgetIf(device, [](VkCommandBuffer, const Commands&) { return true; });
    for (VkQueryPool pool : device.spareQueries)
        device.next.DestroyQueryPool(device.next.device, pool, nullptr);
}

Hooks commandHooks()
{
    return {
        CLGAUGE_HOOK(CreateCommandPool, createPool),
        CLGAUGE_HOOK(DestroyCommandPool, destroyPool),
        CLGAUGE_HOOK(AllocateCommandBuffers, allocateBuffers),
        CLGAUGE_HOOK(FreeCommandBuffers, freeBuffers),
        CLGAUGE_HOOK(BeginCommandBuffer, begin),
        CLGAUGE_HOOK(CmdBindPipeline, bindPipeline),
        CLGAUGE_HOOK(CmdExecuteCommands, executeSecondaries),
        CLGAUGE_HOOK(CmdDispatch, dispatch),
        CLGAUGE_HOOK(CmdDispatchBase, dispatchFrom<&NextCalls::CmdDispatchBase>),
        CLGAUGE_HOOK(CmdDispatchBaseKHR, dispatchFrom<&NextCalls::CmdDispatchBaseKHR>),
        CLGAUGE_HOOK(CmdDispatchIndirect, dispatchIndirect),
        CLGAUGE_HOOK(QueueSubmit, submit<&NextCalls::QueueSubmit, VkSubmitInfo>),
        CLGAUGE_HOOK(QueueSubmit2, submit<&NextCalls::QueueSubmit2, VkSubmitInfo2>),
        CLGAUGE_HOOK(QueueSubmit2KHR, submit<&NextCalls::QueueSubmit2KHR, VkSubmitInfo2>),
        CLGAUGE_HOOK(GetFenceStatus, fenceStatus),
        CLGAUGE_HOOK(WaitForFences, waitForFences),
        CLGAUGE_HOOK(QueueWaitIdle, waitForQueue),
        CLGAUGE_HOOK(DeviceWaitIdle, waitForDevice),
#ifdef VK_EXT_shader_object
        CLGAUGE_HOOK(CmdBindShadersEXT, bindShaders),
#endif
    };
}

} // namespace clgauge::tracing::vulkan

#include "core/tracing/tracefile.h"

#include <CL/cl_layer.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <utility>

// Turns profiling on in every queue, gives each launch an event, and reads those whenever the program has waited. No
// lock is held while the driver is called, since that may call the program back.
namespace clgauge::tracing::opencl {
namespace {

using Clock = std::chrono::steady_clock;

struct Launch {
    cl_event event;
    int kernel;
};

struct Build {
    Clock::duration compiling{};
    std::string source; // Of the parts of a linked program.
    std::string options;
};

struct Layer {
    TraceFile& trace = TraceFile::open("opencl");
    cl_icd_dispatch next{};
    cl_icd_dispatch own{};

    std::mutex mutex;
    std::map<cl_program, Build> builds;
    std::map<std::pair<cl_kernel, cl_command_queue>, int> kernels;
    std::map<std::tuple<cl_program, cl_device_id, std::string>, int> kernelsByName;
    std::map<cl_command_queue, std::deque<Launch>> pending;
    unsigned launches = 0;
};

Layer& layer()
{
    static Layer& only = *new Layer;
    return only;
}

const cl_icd_dispatch& next()
{
    return layer().next;
}

template<typename Value>
Value valueOf(auto query, auto... subject)
{
    Value value{};
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some values are handles.
    query(subject..., sizeof value, &value, nullptr);
    return value;
}

std::string contentOf(auto query, auto... subject)
{
    std::size_t size = 0;
    query(subject..., 0, nullptr, &size);
    std::string bytes(size, 0);
    return size > 0 && query(subject..., size, bytes.data(), nullptr) == CL_SUCCESS ? bytes : std::string();
}

std::string textOf(auto query, auto... subject)
{
    const std::string bytes = contentOf(query, subject...);
    return bytes.substr(0, bytes.find('\0'));
}

std::string binaryOf(cl_program program, cl_device_id device)
{
    const std::size_t count = valueOf<cl_uint>(next().clGetProgramInfo, program, CL_PROGRAM_NUM_DEVICES);
    std::vector<cl_device_id> devices(count);
    std::vector<std::size_t> sizes(count);
    next().clGetProgramInfo(program, CL_PROGRAM_DEVICES, count * sizeof(void*), static_cast<void*>(devices.data()),
                            nullptr);
    next().clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, count * sizeof(std::size_t), sizes.data(), nullptr);
    std::vector<std::string> binaries(count);
    std::vector<char*> places;
    for (std::size_t i = 0; i < count; ++i)
        places.push_back(binaries[i].assign(sizes[i], 0).data());
    const std::size_t own = std::ranges::find(devices, device) - devices.begin();
    const bool isTold = own < count
                        && next().clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof(void*),
                                                   static_cast<void*>(places.data()), nullptr)
                               == CL_SUCCESS;
    return isTold ? binaries[own] : std::string();
}

void addCode(int number, cl_program program, cl_device_id device, const Build& build)
{
    TraceFile& trace = layer().trace;
    trace.addFile(number, FileRole::Source, build.source + textOf(next().clGetProgramInfo, program, CL_PROGRAM_SOURCE));
    trace.addFile(number, FileRole::Spirv, contentOf(next().clGetProgramInfo, program, CL_PROGRAM_IL));
    trace.addFile(number, FileRole::Options, build.options);
    trace.addFile(number, FileRole::Binary, binaryOf(program, device));
}

// `launch` describes this launch, and is asked only of a kernel's first.
int numberOf(cl_kernel kernel, cl_command_queue queue, auto launch)
{
    std::unique_lock lock(layer().mutex);
    if (const auto known = layer().kernels.find({kernel, queue}); known != layer().kernels.end())
        return known->second;
    lock.unlock();
    auto* const program = valueOf<cl_program>(next().clGetKernelInfo, kernel, CL_KERNEL_PROGRAM);
    auto* const device = valueOf<cl_device_id>(next().clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    const std::string name = textOf(next().clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);

    lock.lock();
    TraceFile& trace = layer().trace;
    const auto [entry, isNew] = layer().kernelsByName.try_emplace({program, device, name});
    const int number = entry->second = isNew ? trace.newKernel() : entry->second;
    layer().kernels[{kernel, queue}] = number;
    if (!isNew)
        return number;
    const Build build = layer().builds[program];
    lock.unlock();

    const DeviceName deviceName{textOf(next().clGetDeviceInfo, device, CL_DEVICE_NAME),
                                hexOf(contentOf(next().clGetDeviceInfo, device, CL_DEVICE_UUID_KHR))};
    trace.noteUse(deviceName);
    trace.describe(number, deviceName, name, build.compiling);
    if (trace.wantsCode()) {
        trace.addFile(number, FileRole::Launch, launch());
        addCode(number, program, device, build);
    }
    return number;
}

// False if it has not ended.
bool takeTime(const Launch& launch)
{
    if (valueOf<cl_int>(next().clGetEventInfo, launch.event, CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_COMPLETE)
        return false;
    const auto start = valueOf<cl_ulong>(next().clGetEventProfilingInfo, launch.event, CL_PROFILING_COMMAND_START);
    const auto end = valueOf<cl_ulong>(next().clGetEventProfilingInfo, launch.event, CL_PROFILING_COMMAND_END);
    if (start > 0 && end >= start)
        layer().trace.addTime(launch.kernel, 1, static_cast<double>(end - start));
    else
        layer().trace.addUntimed(launch.kernel);
    next().clReleaseEvent(launch.event);
    return true;
}

void takeTimes()
{
    std::unique_lock lock(layer().mutex);
    auto taken = std::exchange(layer().pending, {});
    lock.unlock();
    for (auto& [queue, launches] : taken) {
        while (!launches.empty() && takeTime(launches.front()))
            launches.pop_front();
    }
    layer().trace.flushTimes();
    lock.lock();
    for (auto& [queue, launches] : taken) {
        if (launches.empty())
            continue;
        std::deque<Launch>& later = layer().pending[queue];
        std::ranges::copy(later, std::back_inserter(launches));
        later = std::move(launches);
    }
}

cl_int traceLaunch(cl_command_queue queue, cl_kernel kernel, cl_event* wanted, auto launch, auto enqueue)
{
    // Before the launch, since PoCL 3.1 may abort if it is asked for a binary while that kernel runs.
    const int number = numberOf(kernel, queue, launch);
    cl_event event = nullptr;
    if (const cl_int status = enqueue(&event); status != CL_SUCCESS)
        return status;
    if (wanted)
        next().clRetainEvent(*wanted = event);
    std::unique_lock lock(layer().mutex);
    layer().pending[queue].push_back({event, number});
    // A program that never waits must not pile events up.
    const bool isDue = ++layer().launches % 1024 == 0;
    lock.unlock();
    if (isDue)
        takeTimes();
    return CL_SUCCESS;
}

cl_int enqueueRange(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t* offset,
                    const std::size_t* global, const std::size_t* local, cl_uint waitCount, const cl_event* waitList,
                    cl_event* wanted)
{
    const auto launch = [=] {
        return "global size: " + sizesText(global, global ? dimensions : 0)
               + "\nlocal size: " + (local ? sizesText(local, dimensions) : "left to the driver") + '\n';
    };
    return traceLaunch(queue, kernel, wanted, launch, [=](cl_event* event) {
        return next().clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waitCount, waitList,
                                             event);
    });
}

cl_int enqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint waitCount, const cl_event* waitList,
                   cl_event* wanted)
{
    return traceLaunch(
        queue, kernel, wanted, [] { return std::string("one work-item\n"); },
        [=](cl_event* event) { return next().clEnqueueTask(queue, kernel, waitCount, waitList, event); });
}

cl_command_queue createQueue(cl_context context, cl_device_id device, const cl_queue_properties* given, cl_int* status)
{
    std::vector<cl_queue_properties> properties{CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE};
    for (; given && given[0] != 0; given += 2) {
        if (given[0] == CL_QUEUE_PROPERTIES)
            properties[1] |= given[1];
        else
            properties.insert(properties.end(), given, given + 2);
    }
    properties.push_back(0);
    return next().clCreateCommandQueueWithProperties(context, device, properties.data(), status);
}

// A handle may be that of a program which has been released.
void noteBuild(cl_program program, const Build& build)
{
    const std::scoped_lock lock(layer().mutex);
    layer().builds[program] = build;
    std::erase_if(layer().kernelsByName,
                  [=](const auto& entry) { return std::get<cl_program>(entry.first) == program; });
}

template<auto call>
void timeBuild(cl_icd_dispatch& calls)
{
    calls
        .*call = [](cl_program program, cl_uint count, const cl_device_id* devices, const char* options, auto... rest) {
        const Clock::time_point start = Clock::now();
        const cl_int status = (next().*call)(program, count, devices, options, rest...);
        noteBuild(program, {Clock::now() - start, {}, options ? options : ""});
        return status;
    };
}

cl_program linkProgram(cl_context context, cl_uint count, const cl_device_id* devices, const char* options,
                       cl_uint partCount, const cl_program* parts, void(CL_CALLBACK* notify)(cl_program, void*),
                       void* data, cl_int* status)
{
    const Clock::time_point start = Clock::now();
    cl_program linked = next().clLinkProgram(context, count, devices, options, partCount, parts, notify, data, status);
    Build build{Clock::now() - start};
    for (cl_uint i = 0; linked && i < partCount; ++i) {
        build.source += layer().trace.wantsCode() ? textOf(next().clGetProgramInfo, parts[i], CL_PROGRAM_SOURCE) : "";
        const std::scoped_lock lock(layer().mutex);
        build.compiling += layer().builds[parts[i]].compiling;
        build.options = layer().builds[parts[i]].options;
    }
    noteBuild(linked, build);
    return linked;
}

void forgetHandle(cl_kernel kernel, cl_command_queue queue)
{
    takeTimes();
    const std::scoped_lock lock(layer().mutex);
    std::erase_if(layer().kernels,
                  [=](const auto& entry) { return entry.first.first == kernel || entry.first.second == queue; });
}

template<auto... call>
void takeTimesAfter(cl_icd_dispatch& calls)
{
    ((calls.*call =
          [](auto... arguments) {
              const auto result = (next().*call)(arguments...);
              takeTimes();
              return result;
          }),
     ...);
}

void intercept(cl_icd_dispatch& calls)
{
    using Calls = cl_icd_dispatch;
    calls.clCreateCommandQueue = [](cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                    cl_int* status) {
        return next().clCreateCommandQueue(context, device, properties | CL_QUEUE_PROFILING_ENABLE, status);
    };
    calls.clCreateCommandQueueWithProperties = createQueue;
    calls.clEnqueueNDRangeKernel = enqueueRange;
    calls.clEnqueueTask = enqueueTask;
    calls.clLinkProgram = linkProgram;
    timeBuild<&Calls::clBuildProgram>(calls);
    timeBuild<&Calls::clCompileProgram>(calls);
    calls.clReleaseKernel = [](cl_kernel kernel) {
        forgetHandle(kernel, nullptr);
        return next().clReleaseKernel(kernel);
    };
    calls.clReleaseCommandQueue = [](cl_command_queue queue) {
        forgetHandle(nullptr, queue);
        return next().clReleaseCommandQueue(queue);
    };
    takeTimesAfter<&Calls::clFinish, &Calls::clWaitForEvents, &Calls::clGetEventInfo, &Calls::clEnqueueReadBuffer,
                   &Calls::clEnqueueReadBufferRect, &Calls::clEnqueueReadImage, &Calls::clEnqueueMapBuffer,
                   &Calls::clEnqueueMapImage, &Calls::clEnqueueSVMMap, &Calls::clEnqueueSVMMemcpy>(calls);
}

} // namespace
} // namespace clgauge::tracing::opencl

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): Khronos's header names them in its own style.
extern "C" {

cl_int clGetLayerInfo(cl_layer_info query, size_t size, void* value, size_t* sizeNeeded)
{
    constexpr cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (query != CL_LAYER_API_VERSION || (value && size < sizeof version))
        return CL_INVALID_VALUE;
    if (value)
        *static_cast<cl_layer_api_version*>(value) = version;
    if (sizeNeeded)
        *sizeNeeded = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries, const cl_icd_dispatch** own)
{
    using namespace clgauge::tracing::opencl;
    *ownEntries = std::min<cl_uint>(entries, sizeof(cl_icd_dispatch) / sizeof(void*));
    std::memcpy(&layer().next, target, *ownEntries * sizeof(void*));
    intercept(layer().own = layer().next);
    *own = &layer().own;
    return CL_SUCCESS;
}

// Khronos's loader has wanted these two as well since 2025.
cl_int clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries,
                                 const cl_icd_dispatch** own, const cl_properties*)
{
    return clInitLayer(entries, target, ownEntries, own);
}

cl_int clDeinitLayer()
{
    return CL_SUCCESS;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

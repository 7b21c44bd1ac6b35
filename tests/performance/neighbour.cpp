// benchmark_neighbour KIND DEVICE
// Plays another program on a desktop, for benchmark_calibration. It prints a line once it has begun, and goes on until
// it is killed. KIND is one of:
//   card-N   computes on the OpenCL device for N% of each 60th of a second
//   memory   holds all but 1.5 GiB of that device's memory, and is idle
//   host     keeps two processes busy for each core
//   fitful   keeps up to two processes busy for each core, for 1 to 20 s at a time, and rests as long
#include "core/model/error.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QThread>

#include <CL/opencl.hpp>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

void sayBegun()
{
    std::puts("begun");
    std::fflush(stdout);
}

cl::Device deviceNamed(const QString& text)
{
    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    for (const cl::Platform& platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device& device : devices) {
            if (QString::fromStdString(device.getInfo<CL_DEVICE_NAME>()).contains(text, Qt::CaseInsensitive))
                return device;
        }
    }
    throw clgauge::Error("No OpenCL device has this in its name: " + text);
}

[[noreturn]] void compute(const cl::Device& device, double share)
{
    const cl::Context context(device);
    const cl::CommandQueue queue(context, device, CL_QUEUE_PROFILING_ENABLE);
    const cl::Program program(context,
                              "kernel void spin(global float* out, int rounds) { float x = get_global_id(0);"
                              "for (int i = 0; i < rounds; ++i) x = x * 0.999f + 1; out[get_global_id(0)] = x; }",
                              true);
    const std::size_t items = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>() * std::size_t{2048};
    const cl::Buffer output(context, CL_MEM_WRITE_ONLY, items * sizeof(float));
    cl::Kernel kernel(program, "spin");
    kernel.setArg(0, output);
    const auto secondsOf = [&](int rounds) {
        cl::Event event;
        kernel.setArg(1, rounds);
        if (queue.enqueueNDRangeKernel(kernel, {}, items, {}, nullptr, &event) != CL_SUCCESS)
            throw clgauge::Error("The device does not run the neighbour's kernel.");
        event.wait();
        return 1e-9
               * static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>()
                                     - event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
    };
    constexpr auto frame = 16'667us;
    int rounds = 1000;
    for (int step = 0; step < 20; ++step)
        rounds = qRound(rounds * share * std::chrono::duration<double>(frame).count() / secondsOf(rounds)) + 1;
    sayBegun();
    for (auto next = Clock::now();; std::this_thread::sleep_until(next)) {
        secondsOf(rounds);
        next = std::max(next + frame, Clock::now());
    }
}

[[noreturn]] void holdMemory(const cl::Device& device)
{
    constexpr cl_ulong piece = 256 << 20;
    const cl::Context context(device);
    const cl::CommandQueue queue(context, device);
    std::vector<cl::Buffer> held;
    while (held.size() * piece < device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>()) {
        const cl::Buffer buffer(context, CL_MEM_READ_WRITE, piece);
        if (queue.enqueueFillBuffer(buffer, cl_int{1}, 0, piece) != CL_SUCCESS || queue.finish() != CL_SUCCESS)
            break;
        held.push_back(buffer);
    }
    held.resize(held.size() - std::min<std::size_t>(held.size(), 6));
    sayBegun();
    for (;;)
        pause();
}

void startBusyProcesses(int count, Clock::time_point end)
{
    for (int i = 0; i < count; ++i) {
        if (fork() != 0)
            continue;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // A compiler strains the caches and the memory too.
        std::vector<unsigned> memory(8 << 20);
        while (Clock::now() < end) {
            for (volatile unsigned& word : memory)
                word = word * 3 + 1;
        }
        _exit(0);
    }
}

[[noreturn]] void loadHost(bool isFitful)
{
    const int most = 2 * QThread::idealThreadCount();
    QRandomGenerator random(60);
    const auto spell = [&] { return std::chrono::seconds(random.bounded(1, 21)); };
    for (sayBegun();; std::this_thread::sleep_for(spell())) {
        startBusyProcesses(isFitful ? random.bounded(1, most + 1) : most,
                           isFitful ? Clock::now() + spell() : Clock::time_point::max());
        while (wait(nullptr) > 0) { }
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString kind = QCoreApplication::arguments().value(1);
    const QString device = QCoreApplication::arguments().value(2);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    try {
        if (const double percent = kind.mid(5).toDouble(); kind.startsWith(u"card-") && percent > 0)
            compute(deviceNamed(device), percent / 100);
        if (kind == u"memory")
            holdMemory(deviceNamed(device));
        if (kind == u"host" || kind == u"fitful")
            loadHost(kind == u"fitful");
        throw clgauge::Error("Usage: benchmark_neighbour card-N|memory|host|fitful DEVICE");
    } catch (const clgauge::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

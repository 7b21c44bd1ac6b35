#include "core/runner/harness/hostcontrol.h"

#include "core/platform/hostload.h"
#include "core/runner/harness/stopwatch.h"

#include <QThread>

#include <array>
#include <cstring>
#include <latch>
#include <thread>
#include <vector>

namespace clgauge::harness {
namespace {

// Any change to this work makes the controls of older runs useless.
constexpr int controlRounds = 400'000;
constexpr std::size_t controlBytes = 128 << 20;

void computeControl()
{
    // Enough chains to fill a core's units, so that a thread on its other half shows.
    using Lanes = float __attribute__((vector_size(16)));
    volatile float opaque = 1;
    const float one = opaque;
    std::array<Lanes, 12> chains{};
    for (Lanes& chain : chains)
        chain += opaque;
    for (int round = 0; round < controlRounds; ++round) {
#pragma GCC unroll 12
        for (Lanes& chain : chains)
            chain = chain * one + one;
    }
    for (const Lanes& chain : chains)
        opaque = chain[0] + chain[1] + chain[2] + chain[3];
}

double secondsOnCore(const auto& work)
{
    const double waited = platform::ThreadClocks::ownWaiting();
    const Stopwatch stopwatch;
    work();
    const double seconds = stopwatch.seconds();
    return std::max(1e-6, seconds - (platform::ThreadClocks::ownWaiting() - waited));
}

} // namespace

HostControl timeHostControl()
{
    static const std::vector<char> memory(controlBytes, 1);
    const int cores = QThread::idealThreadCount();
    const std::size_t bytesACore = controlBytes / cores;
    std::vector<HostControl> times(cores);
    std::latch allPlaced(cores);
    std::vector<std::jthread> threads;
    threads.reserve(cores);
    for (int core = 0; core < cores; ++core) {
        threads.emplace_back([&, core] {
            platform::stayOnCore(core);
            allPlaced.arrive_and_wait();
            times[core].arithmetic = secondsOnCore(computeControl);
            times[core].memory = secondsOnCore([&] {
                [[maybe_unused]] const void* volatile found = std::memchr(&memory[core * bytesACore], 0, bytesACore);
            });
        });
    }
    threads.clear();
    HostControl mean;
    for (const HostControl& each : times)
        mean = {mean.arithmetic + each.arithmetic / cores, mean.memory + each.memory / cores};
    return mean;
}

HostControl meanOf(const HostControl& first, const HostControl& second)
{
    const auto roundedMean = [](double one, double other) { return std::ceil((one + other) / 2 * 1e6) / 1e6; };
    return {roundedMean(first.arithmetic, second.arithmetic), roundedMean(first.memory, second.memory)};
}

} // namespace clgauge::harness

#include "core/runner/opencl/suite/list.h"

namespace clgauge::benchmarks {

// Each entry names a function `void addNAME(Benchmarks&)` in a file of its own.
// clang-format off
#define CLGAUGE_BENCHMARKS(ENTRY) \
    ENTRY(MemoryReads) \
    ENTRY(MemoryWrite) \
    ENTRY(MemoryCopy) \
    ENTRY(LocalRead) \
    ENTRY(ImageRead) \
    ENTRY(HalfPeaks) \
    ENTRY(MixedPeak) \
    ENTRY(FloatPeaks) \
    ENTRY(IntPeaks) \
    ENTRY(DotPeak) \
    ENTRY(Transfers) \
    ENTRY(LaunchLatencies) \
    ENTRY(MapLatencies) \
    ENTRY(CompileLatency) \
    ENTRY(BlasCopies) \
    ENTRY(Axpys) \
    ENTRY(Dots) \
    ENTRY(Gemvs) \
    ENTRY(Gemms) \
    ENTRY(Histogram) \
    ENTRY(Scan) \
    ENTRY(Blur) \
    ENTRY(Mandelbrot) \
    ENTRY(NBody) \
    ENTRY(RandomPoints) \
    ENTRY(MathFunctions) \
    ENTRY(MatrixPeaks) \
    ENTRY(MatrixGemms) \
    ENTRY(ClblastGemms) \
    ENTRY(BandwidthSweep) \
    ENTRY(LatencySweep) \
    ENTRY(TransferSweep) \
    ENTRY(Roofline) \
    /* The end of the list. */
// clang-format on

#define CLGAUGE_DECLARE(name) void add##name(Benchmarks& list);
CLGAUGE_BENCHMARKS(CLGAUGE_DECLARE)

const Benchmarks& all()
{
    static const Benchmarks benchmarks = [] {
        Benchmarks list;
#define CLGAUGE_ADD(name) add##name(list);
        CLGAUGE_BENCHMARKS(CLGAUGE_ADD)
        return list;
    }();
    return benchmarks;
}

const Benchmark* find(const QString& id)
{
    const auto found = std::ranges::find(all(), id, [](const auto& benchmark) { return benchmark->info().id; });
    return found == all().end() ? nullptr : found->get();
}

} // namespace clgauge::benchmarks

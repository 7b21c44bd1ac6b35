#pragma once

#include "core/model/enumnames.h"

// What the fault layer and the stub driver can do, and the variables that tell them to.
namespace clgauge::test {

enum class Fault {
    Observe, // Harmless: logs each launch and transfer, so that a test can pick one.
    Abort, // At a launch, like the next two; each first prints lastWords.
    Exit,
    Hang,
    AbortInCompiler,
    FailBuild,
    FailDoubleBuild, // The real compiler rejects the programs that use doubles.
    Miscompile, // Every program gets `prelude` before its source, and `buildOptions` after its own.
    NoUnrolling, // Of the loops that the source leaves to the compiler.
    WrongVectorShift, // In (a << 1) | (b >> 31) on vectors, the second word loses its carry.
    SkipLaunch,
    HalfRange, // Launches half of the work-groups; none if there is only one.
    ExtraWork, // Each launch also runs `amount` (0.3) of its work-groups a second time, within its event's times.
    ShortLoops, // Counted loops lose the last sixteenth of their rounds.
    WrongData, // In what is read back or mapped after a launch.
    SkipTransfer, // Reads, writes, copies and maps of at least `amount` bytes (1 MiB) succeed and copy nothing.
    HalfTransfer, // The same copy only their first half.
    LazyWrite, // Such writes are put off until the next other command, and read their source only then.
    NegativeTimes,
    ConstantTimes,
    UnwrittenTimes,
    ScaledTimes, // The device's clock runs `amount` (1000) times as fast as the host's.
    RefuseWorkGroup, // Of more than `amount` (32) work-items.
    RefuseResources, // The same, with CL_OUT_OF_RESOURCES.
    RefuseAllocation, // Of more than `amount` bytes (16 MiB).
    RefuseAllocationLate, // The same, but only when the buffer is used.
    RefuseProfiling,
    LoseDevice, // From a launch on, every command fails.
    Flood, // Each launch writes to standard output and error, 32 MiB in all.
    Scribble, // The same with forged messages, half lines, escape codes and invalid UTF-8.
    TextCode, // A program's binary is text that holds `amount` (1), and its kernels have 16 private bytes for each.
    UnsteadyCode, // The same text, but different whenever it is asked for.
    AbortOverCode, // When asked for a program's binary.

    Slowdown, // Work takes `amount` (2) times as long on the host's clock.
    Sinking, // The same, by a factor that grows by 1 in `amount` (10) seconds.

    // These spoil a stability test's memory just before it is checked.
    StuckBit,
    ForgottenBit, // Once, in a piece that is only read.
    AliasedAddress,
    LateWrongProduct, // One, in the first GEMM after `amount` (60) seconds.
};

constexpr auto enumNames(Fault)
{
    return std::array{"observe",
                      "abort",
                      "exit",
                      "hang",
                      "abort-in-compiler",
                      "fail-build",
                      "fail-double-build",
                      "miscompile",
                      "no-unrolling",
                      "wrong-vector-shift",
                      "skip-launch",
                      "half-range",
                      "extra-work",
                      "short-loops",
                      "wrong-data",
                      "skip-transfer",
                      "half-transfer",
                      "lazy-write",
                      "negative-times",
                      "constant-times",
                      "unwritten-times",
                      "scaled-times",
                      "refuse-work-group",
                      "refuse-resources",
                      "refuse-allocation",
                      "refuse-allocation-late",
                      "refuse-profiling",
                      "lose-device",
                      "flood",
                      "scribble",
                      "text-code",
                      "unsteady-code",
                      "abort-over-code",
                      "slowdown",
                      "sinking",
                      "stuck-bit",
                      "forgotten-bit",
                      "aliased-address",
                      "late-wrong-product"};
}

// A stub's devices can be listed, but refuse a context.
enum class Stub {
    AbortOnLoad, // First prints lastWords.
    BlockOnLoad,
    NoPlatform,
    NoDevice,
    Clash, // Lists a CPU, but aborts on load if another such stub is in the process.
    TwinGpus, // Two of one name, at 0000:e1:00.0 and 0000:e2:00.0; the second has a UUID of zeros.
};

constexpr auto enumNames(Stub)
{
    return std::array{"abort", "block", "no-platform", "no-device", "clash", "twin-gpus"};
}

inline constexpr auto lastWords = "injected fault: the driver gives up";

namespace variable {
inline constexpr auto fault = "CLGAUGE_FAULT";
inline constexpr auto only = "CLGAUGE_FAULT_ONLY";
inline constexpr auto except = "CLGAUGE_FAULT_EXCEPT";
inline constexpr auto nth = "CLGAUGE_FAULT_NTH";
inline constexpr auto once = "CLGAUGE_FAULT_ONCE";
inline constexpr auto amount = "CLGAUGE_FAULT_AMOUNT";
inline constexpr auto prelude = "CLGAUGE_FAULT_PRELUDE";
inline constexpr auto buildOptions = "CLGAUGE_FAULT_OPTIONS";
inline constexpr auto log = "CLGAUGE_FAULT_LOG";
// Followed by the base name of a copy of the stub, so that several can play different parts.
inline constexpr auto stubPrefix = "CLGAUGE_STUB_";
inline constexpr auto stubLog = "CLGAUGE_STUBS_LOG";
} // namespace variable

} // namespace clgauge::test

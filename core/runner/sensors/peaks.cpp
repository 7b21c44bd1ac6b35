#include "core/runner/sensors/peaks.h"

#include <QSysInfo>

namespace clgauge {
namespace {

// Multiply-adds that one multiprocessor finishes in a clock, from NVIDIA's programming guide and white papers. A 0
// stands where they give no figure, disagree, or where it differs among the cards of one compute capability.
struct Multiprocessor {
    int computeCapability;
    int fp16;
    int fp32;
    int fp64;
    int int32;
    int matrixFp16;
    int matrixFp64;
};

constexpr std::array multiprocessors{
    Multiprocessor{50, 0, 128, 4, 0, 0, 0},        Multiprocessor{52, 0, 128, 4, 0, 0, 0},
    Multiprocessor{60, 128, 64, 32, 0, 0, 0},      Multiprocessor{61, 0, 128, 4, 0, 0, 0},
    Multiprocessor{70, 128, 64, 32, 64, 0, 0},     Multiprocessor{75, 128, 64, 2, 64, 0, 0},
    Multiprocessor{80, 256, 64, 32, 64, 1024, 64}, Multiprocessor{86, 0, 128, 2, 64, 0, 0},
    Multiprocessor{89, 0, 128, 2, 64, 0, 0},       Multiprocessor{90, 256, 128, 64, 64, 2048, 128},
    Multiprocessor{100, 0, 128, 64, 0, 0, 0},      Multiprocessor{120, 0, 128, 2, 0, 0, 0},
};

Multiprocessor multiprocessorOf(const Capabilities& capabilities)
{
    const int computeCapability = capabilities.value(u"CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV").toInt() * 10
                                  + capabilities.value(u"CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV").toInt();
    const auto* found = std::ranges::find(multiprocessors, computeCapability, &Multiprocessor::computeCapability);
    return found == multiprocessors.end() ? Multiprocessor{} : *found;
}

// Of the best link that the card could have, so that a narrow slot shows as a low share.
double linkGigabytesPerSecond(const Capabilities& capabilities, const Board& board)
{
    static const QList<double> perLane{0.25, 0.5, 128 / 130.0, 256 / 130.0, 512 / 130.0, 8};
    // Integrated GPUs, and those joined to Arm or POWER hosts by NVLink, show a link that their data does not take.
    const bool usesLink = capabilities.value(u"CL_DEVICE_HOST_UNIFIED_MEMORY") == u"No"
                          && QSysInfo::currentCpuArchitecture() == u"x86_64";
    return usesLink ? perLane.value(board.cardPcieGeneration - 1) * board.cardPcieWidth : 0;
}

} // namespace

QMap<QString, double> theoreticalPeaks(const Device& device, const Capabilities& capabilities, const Board& board,
                                       const CardLimits& limits)
{
    QMap<QString, double> peaks;
    const auto add = [&](double peak, std::initializer_list<const char*> ids) {
        if (peak <= 0 || device.type == DeviceType::Cpu)
            return;
        for (const char* id : ids)
            peaks.insert(QLatin1String(id), peak);
    };

    // OpenCL's own "maximum" clock will not do: cards boost beyond it. Even the card's real limit is a target
    // that its oscillator overshoots by up to 1% after a heavy load.
    const double gigaclocks = device.computeUnits * limits.clockMhz * 1.01 / 1e3;
    const double perLane = 2 * gigaclocks;
    const Multiprocessor lanes = multiprocessorOf(capabilities);
    add(perLane * lanes.fp16, {"fp16"});
    add(perLane * lanes.fp32, {"fp32", "fp16.mixed", "blas.sgemm", "clblast.sgemm"});
    add(perLane * lanes.fp64, {"fp64", "blas.dgemm", "clblast.dgemm"});
    add(perLane * lanes.int32, {"int.i32"});
    add(perLane * lanes.matrixFp16, {"matrix.fp16", "matrix.bf16", "matrix.hgemm"});
    add(perLane * lanes.matrixFp16 / 2, {"matrix.tf32"});
    add(perLane * lanes.matrixFp16 * 2, {"matrix.int8"});
    add(perLane * lanes.matrixFp64, {"matrix.fp64", "matrix.dgemm"});

    add(limits.memoryGigabytesPerSecond,
        {"bandwidth.read", "bandwidth.write", "bandwidth.copy", "blas.scopy", "blas.saxpy", "blas.sdot", "blas.sgemv",
         "blas.dcopy", "blas.daxpy", "blas.ddot", "blas.dgemv"});
    add(linkGigabytesPerSecond(capabilities, board), {"transfer.write.pinned", "transfer.read.pinned"});
    return peaks;
}

} // namespace clgauge

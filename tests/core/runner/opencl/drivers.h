#pragma once

#include "core/runner/opencl/suite/suite.h"
#include "tests/faults/faults.h"

namespace clgauge::test {

enum class RealDriver { Pocl, Rusticl, Clover, Oclgrind };

// Loads this driver alone, under the fault layer. A process can do so only once.
cl::Device loadDriver(RealDriver driver);

const opencl::Benchmark& benchmarkOf(QAnyStringView id);

// The first shape that a CPU would try, at the ladder's lowest rung.
Tuning smallestTuning(const opencl::Benchmark& benchmark, const cl::Device& device);

// Measures in a session of its own, in which nothing is built yet.
protocol::Measured measureAfresh(const cl::Device& device, const QString& id, const std::optional<Tuning>& tuning = {});

} // namespace clgauge::test

#define CLGAUGE_COMPARE_STATUS(reading, expected)                                                                      \
    QVERIFY2((reading).status == (expected),                                                                           \
             qPrintable(idOf((reading).status) + ": " + (reading).note.english + (reading).log))

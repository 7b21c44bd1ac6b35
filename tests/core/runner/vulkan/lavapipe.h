#pragma once

#include "core/runner/vulkan/suite/suite.h"
#include "tests/faults/cpudrivers.h"

namespace clgauge::test {

// Its manifest, or empty. CLGAUGE_NEW_LAVAPIPE names the prefix of one with cooperative matrices.
QString newLavapipe();

// A process can do so only once.
vk::PhysicalDevice loadVulkanDriver(const QString& manifest, const QString& layer);

// Null for a test that is not timed.
const vulkan::Benchmark* vulkanBenchmark(const QString& id);
// At the ladder's lowest rung. The last shape is the one that every device takes.
Tuning smallestTuning(const vulkan::Benchmark& benchmark, const vulkan::DeviceFacts& facts, const vulkan::Shape& shape);

#define CLGAUGE_COMPARE_STATUS(reading, expected)                                                                      \
    QVERIFY2((reading).status == (expected),                                                                           \
             qPrintable(idOf((reading).status) + ": " + (reading).note.english + (reading).log))

} // namespace clgauge::test

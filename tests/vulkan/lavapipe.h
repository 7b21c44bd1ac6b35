#pragma once

#include "core/runner/vulkan/suite/suite.h"

#include <QProcessEnvironment>

namespace clgauge::test {

// Manifests; empty where that driver is not there. CLGAUGE_NEW_LAVAPIPE names the prefix of one with cooperative
// matrices.
QString systemLavapipe();
QString newLavapipe();

inline constexpr auto vulkanFaultLayer = "VK_LAYER_CLGAUGE_faults";
// For a process that is to see these drivers under this layer.
QProcessEnvironment vulkanEnvironment(const QString& manifests, const QString& layer = {});
// A process can do so only once.
vk::PhysicalDevice loadVulkanDriver(const QString& manifest, const QString& layer);

// Null for a test that is not timed.
const vulkan::Benchmark* vulkanBenchmark(const QString& id);
// At the ladder's lowest rung. The last shape is the one that every device takes.
Tuning smallestTuning(const vulkan::Benchmark& benchmark, const vulkan::DeviceFacts& facts, const vulkan::Shape& shape);

#define CLGAUGE_NEED(manifest, name)                                                                                   \
    if ((manifest).isEmpty())                                                                                          \
    QSKIP("This needs " name ". See docs/building.md.")

#define CLGAUGE_COMPARE_STATUS(reading, expected)                                                                      \
    QVERIFY2((reading).status == (expected),                                                                           \
             qPrintable(idOf((reading).status) + ": " + (reading).note.english + (reading).log))

} // namespace clgauge::test

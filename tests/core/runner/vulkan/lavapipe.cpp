#include "tests/core/runner/vulkan/lavapipe.h"

#include "core/drivers/vulkanmanifests.h"
#include "core/runner/vulkan/runtime/instance.h"

namespace clgauge::test {

QString newLavapipe()
{
    const QString prefix = qEnvironmentVariable("CLGAUGE_NEW_LAVAPIPE");
    return prefix.isEmpty() ? QString() : driversAt({prefix}).first().icdPath;
}

vk::PhysicalDevice loadVulkanDriver(const QString& manifest, const QString& layer)
{
    const QProcessEnvironment variables = vulkanEnvironment(manifest, layer);
    for (const QString& name : variables.keys().filter("VK_"))
        qputenv(qPrintable(name), variables.value(name).toUtf8());
    qputenv("VK_LOADER_LAYERS_DISABLE", "~implicit~");
    return vulkan::physicalDevices().at(0);
}

const vulkan::Benchmark* vulkanBenchmark(const QString& id)
{
    const vulkan::Test* test = vulkan::suiteOf(nullptr).find(id);
    if (!test)
        throw Error("There is no test " + id);
    return dynamic_cast<const vulkan::Benchmark*>(test);
}

Tuning smallestTuning(const vulkan::Benchmark& benchmark, const vulkan::DeviceFacts& facts, const vulkan::Shape& shape)
{
    const vulkan::Amount amount = benchmark.ladder(facts, shape).rungs.first();
    return {shape.name, amount.size, amount.iterations, 2};
}

} // namespace clgauge::test

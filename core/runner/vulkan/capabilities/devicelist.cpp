#include "core/runner/vulkan/capabilities/devicelist.h"

#include "core/drivers/driverbuild.h"
#include "core/platform/drivers.h"
#include "core/runner/sensors/findsensors.h"
#include "core/runner/vulkan/capabilities/capabilities.h"
#include "core/runner/vulkan/runtime/instance.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {
namespace {

protocol::ListedDevice inspectDevice(const FoundDevice& found)
{
    const DeviceFacts facts = DeviceFacts::of(physicalDevices().at(found.index));
    protocol::ListedDevice listed{found.device, found.driverVersion, readCapabilities(facts.info)};
    for (const Feature feature : everyValueOf<Feature>()) {
        if (facts.supportOf(feature).level == Support::Level::Missing)
            listed.capabilities.lacks << idOf(feature);
    }
    completeListing(listed);
    return listed;
}

} // namespace

FoundDevices findDevices()
{
    FoundDevices found;
    try {
        for (const vk::PhysicalDevice handle : physicalDevices()) {
            const DeviceInfo info = DeviceInfo::of(handle);
            DeviceDescription device = identify(info);
            device.ordinal = static_cast<int>(std::ranges::count_if(
                found.devices, [&](const FoundDevice& earlier) { return earlier.device.name == device.name; }));
            found.devices.append({static_cast<std::size_t>(found.devices.size()), device, driverVersionOf(info)});
        }
    } catch (const vk::SystemError& error) {
        found.problem = describe(error).english;
    } catch (const Error& error) {
        found.problem = error.message();
    }
    return found;
}

protocol::Devices listDevices(const QString& library)
{
    const FoundDevices found = findDevices();
    protocol::Devices reply{.problem = found.problem};
    for (const FoundDevice& device : found.devices)
        reply.devices << inspectDevice(device);

    // The loader skips a driver without a word, and fails alike for one that has no device.
    const platform::SharedLibrary driver(library);
    reply.libraryPath = driver.path();
    reply.buildId = buildIdOf(driver);
    constexpr auto entryPoint = "vk_icdGetInstanceProcAddr";
    if (!driver.loadError().isEmpty())
        reply.problem = driver.loadError();
    else if (found.devices.isEmpty() && !driver.resolve(entryPoint)
             && !driver.resolve("vk_icdNegotiateLoaderICDInterfaceVersion"))
        reply.problem = QStringLiteral("%1 is not a Vulkan driver: it has no %2.").arg(driver.path(), entryPoint);
    else if (platform::isLoaded(platform::vulkanLoaderName()))
        reply.platforms << displayName(Api::Vulkan);
    return reply;
}

std::unique_ptr<harness::DeviceMeasurer> measurerOf(const FoundDevice& found, harness::ProgressSink sink)
{
    return std::make_unique<Measurer>(physicalDevices().at(found.index), std::move(sink));
}

} // namespace clgauge::vulkan

#include "core/runner/sensors/findsensors.h"

#include "core/platform/machine.h"
#include "core/runner/sensors/nvmlsensors.h"

namespace clgauge {

std::unique_ptr<CardSensors> findSensors(const DeviceDescription& device)
{
    if (device.type == DeviceType::Cpu)
        return nullptr;
    auto card = device.vendorId == qToUnderlying(GpuVendor::Nvidia) ? openNvmlSensors(device) : nullptr;
    return card ? std::move(card) : platform::openSensors(device.pciAddress);
}

void completeListing(protocol::ListedDevice& listed)
{
    DeviceDescription& device = listed.device;
    if (const auto sensors = findSensors(device))
        listed.board = sensors->board();
    if (device.type != DeviceType::Cpu)
        platform::describeCard(listed.board, device);
    // Vulkan tells no clock, and Mesa's OpenCL makes one up for Intel's GPUs.
    if (listed.board.clockMhz > 0 && (device.clockMhz == 0 || device.vendorId == qToUnderlying(GpuVendor::Intel)))
        device.clockMhz = qRound(listed.board.clockMhz);
    if (device.pciDeviceId == 0)
        device.pciDeviceId = platform::pciDeviceIdOf(device);
    completeDevice(device, listed.capabilities, platform::readSystem().cpu);
}

} // namespace clgauge

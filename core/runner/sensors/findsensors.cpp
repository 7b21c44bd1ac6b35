#include "core/runner/sensors/findsensors.h"

#include "core/runner/sensors/nvmlsensors.h"

namespace clgauge {

std::unique_ptr<CardSensors> findSensors(const DeviceDescription& device)
{
    if (device.type == DeviceType::Cpu)
        return nullptr;
    auto card = device.vendorId == qToUnderlying(GpuVendor::Nvidia) ? openNvmlSensors(device) : nullptr;
    return card ? std::move(card) : platform::openSensors(device.pciAddress);
}

} // namespace clgauge

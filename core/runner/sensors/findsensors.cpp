#include "core/runner/sensors/findsensors.h"

#include "core/platform/linux/sysfssensors.h"
#include "core/runner/sensors/nvmlsensors.h"

namespace clgauge {

std::unique_ptr<Card> findCard(const Device& device)
{
    if (device.type == DeviceType::Cpu)
        return nullptr;
    auto card = device.vendorId == qToUnderlying(GpuVendor::Nvidia) ? openNvmlCard(device) : nullptr;
    return card ? std::move(card) : openSysfsCard(device.pciAddress);
}

} // namespace clgauge

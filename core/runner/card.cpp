#include "core/runner/card.h"

#include "core/runner/nvmlcard.h"
#include "core/runner/sysfscard.h"

namespace clgauge {

std::unique_ptr<Card> findCard(const Device& device)
{
    constexpr qint64 nvidia = 0x10de;
    if (device.type == DeviceType::Cpu)
        return nullptr;
    auto card = device.vendorId == nvidia ? openNvmlCard(device) : nullptr;
    return card ? std::move(card) : openSysfsCard(device.pciAddress);
}

} // namespace clgauge

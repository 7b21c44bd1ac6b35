#pragma once

#include "core/model/sensorsample.h"

#include <QStringList>

namespace clgauge::platform {

// The way from a card up to the processor, given the card's real folder under /sys/devices.
class PciePath
{
public:
    explicit PciePath(const QString& card);

    // Each is unknown for an integrated GPU.
    PcieLink bestOfCard() const;
    PcieLink best() const;
    PcieLink now() const;

private:
    QStringList m_ports;
    PcieLink m_allowedByDriver;
};

} // namespace clgauge::platform

#pragma once

#include "core/model/driver.h"
#include "core/model/sensorsample.h"

namespace clgauge {

enum class PowerSource { Unknown, Mains, Battery };

constexpr auto enumNames(PowerSource)
{
    return std::array{"unknown", "mains", "battery"};
}

// How a card is tuned. A field is absent where the driver does not tell.
struct CardSettings {
    std::optional<double> clockOffsetMhz;
    std::optional<double> memoryOffsetMhz;
    std::optional<double> voltageOffsetMv;
    std::optional<double> clockLimitMhz; // Only a Radeon that may be overclocked has these two.
    std::optional<double> memoryLimitMhz;
    QString performanceLevel; // "auto", unless the user has chosen another.
    QString powerProfile; // "3D_FULL_SCREEN"
    QJsonObject unknown;
};

// How a card is attached and powered. Numbers are 0, and texts empty, where unknown.
struct Board {
    QString kernelDriver; // "nvidia 580.178.04"
    int pcieGeneration = 0; // As seen under load, or else the best that card and slot share.
    int pcieWidth = 0;
    int cardPcieGeneration = 0; // The best that the card could do.
    int cardPcieWidth = 0;
    double powerLimitWatts = 0;
    double defaultPowerLimitWatts = 0;
    double memoryClockMhz = 0; // The highest.
    int memoryBusBits = 0;
    int computeCapability = 0; // NVIDIA's: 89 for 8.9.
    std::optional<CardSettings> settings;
    double clockMhz = 0; // The highest.
    int units = 0; // As the kernel counts them: a Radeon's compute units, or Intel's execution units.
    int amdArchitecture = 0; // 0x1030 for gfx1030.
    QString memoryType; // "GDDR6"
    qint64 barBytes = 0; // How much of the card's own memory the host can map.
    QString chip; // These three are from the system's PCI database: "Navi 31".
    QString model; // "NITRO+ RX 7900 XTX Vapor-X"
    QString maker; // "Sapphire Technology Limited"
    QString vbios;
    QString firmware; // "SMC 0x004e7e00, MEC 0x00000898"
    QString gpuTimeout; // After which the kernel resets the card, in milliseconds as its driver has it, or "default".
    double limitCelsius = 0; // From which its driver or firmware protects it.
    QJsonObject unknown;

    // Cards that cannot resize it have 256 MiB.
    bool hasSmallBar() const { return barBytes > 0 && barBytes <= 256 << 20; }

    void setLink(PcieLink link) { std::tie(pcieGeneration, pcieWidth) = std::pair(link.generation, link.width); }
    QString pcieLink() const
    {
        return pcieGeneration > 0 && pcieWidth > 0 ? QStringLiteral("%1.0 x%2").arg(pcieGeneration).arg(pcieWidth)
                                                   : QString();
    }
};

// Whether an environment variable of this name can move a result.
bool affectsDrivers(const QString& variable);

// Everything besides the driver that can move a result.
struct System {
    QString kernel;
    QString distribution;
    QString cpu;
    qint64 memoryBytes = 0;
    QString governor;
    PowerSource powerSource = PowerSource::Unknown;
    QString powerProfile; // The computer's, as its firmware has it: "balanced".
    Board board;
    Environment environment; // Only the variables that affect drivers.
    QJsonObject unknown;
};

} // namespace clgauge

#include "core/analysis/ratedpeaks.h"

#include "core/analysis/lanes.h"
#include "core/catalog/catalog.h"

namespace clgauge {
namespace {

// Bits that each pin moves in one cycle of the clock that the card's sensors name.
int bitsInAMemoryClock(const DeviceDescription& device, const Board& board, int busBits)
{
    if (device.vendorId == qToUnderlying(GpuVendor::Nvidia))
        return 2;
    static const QMap<QString, int> byType{{"DDR3", 2}, {"DDR4", 2}, {"GDDR5", 4}, {"GDDR6", 16}};
    if (byType.contains(board.memoryType))
        return byType[board.memoryType];
    const int architecture = amdArchitectureOf(device, board);
    if (busBits >= 1024) // HBM, and HBM3
        return architecture >= 0x940 && architecture < 0x1000 ? 4 : 2;
    if (architecture >= 0x1010) // GDDR6
        return 16;
    return architecture >= 0x800 ? 4 : 0; // GDDR5, where it cannot be DDR3
}

double memoryPeak(const DeviceDescription& device, const Capabilities& capabilities, const Board& board)
{
    const int busBits = board.memoryBusBits > 0
                            ? board.memoryBusBits
                            : 32 * capabilities.value(u"CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD").toUShort();
    return board.memoryClockMhz * bitsInAMemoryClock(device, board, busBits) * busBits / 8e3;
}

// Of the best link that the card could have, so that a narrow slot shows as a low share.
double linkPeak(const Capabilities& capabilities, const Board& board)
{
    static const QList<double> perLane{0.25, 0.5, 128 / 130.0, 256 / 130.0, 512 / 130.0, 8};
    return capabilities.value(u"CL_DEVICE_HOST_UNIFIED_MEMORY") != u"Yes"
               ? perLane.value(board.cardPcieGeneration - 1) * board.cardPcieWidth
               : 0;
}

} // namespace

double peakAt(double clockMhz, Bound bound, const DeviceDescription& device, const Capabilities& capabilities,
              const Board& board)
{
    if (bound == Bound::Memory)
        return memoryPeak(device, capabilities, board);
    if (bound == Bound::Link)
        return linkPeak(capabilities, board);
    return 2 * multiplyAddsInAClock(bound, device, capabilities, board) * clockMhz / 1e3;
}

QMap<QString, double> ratedPeaks(const DeviceDescription& device, const Capabilities& capabilities, const Board& board)
{
    QMap<QString, double> peaks;
    for (const Bound bound : everyBound) {
        const double peak = peakAt(device.clockMhz, bound, device, capabilities, board);
        for (const QString& key : peak > 0 ? Catalog::builtIn().keysOf(bound) : QStringList())
            peaks.insert(key, peak);
    }
    return peaks;
}

} // namespace clgauge

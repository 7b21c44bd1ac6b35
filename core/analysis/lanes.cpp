#include "core/analysis/lanes.h"

#include <QRegularExpression>

#include <map>

namespace clgauge {
namespace {

// Multiply-adds that one compute unit finishes in a clock, from the makers' programming guides and white papers.
struct Lanes {
    int fp16 = 0;
    int fp32 = 0;
    int fp64 = 0;
    int int32 = 0;
    int matrixFp16 = 0;
    int matrixFp64 = 0;
};

Lanes nvidiaLanes(int computeCapability)
{
    static const QMap<int, Lanes> byComputeCapability{
        {50, {0, 128, 4}},
        {52, {0, 128, 4}},
        {60, {128, 64, 32}},
        {61, {0, 128, 4}},
        {70, {128, 64, 32, 64}},
        {75, {128, 64, 2, 64}},
        {80, {256, 64, 32, 64, 1024, 64}},
        {86, {0, 128, 2, 64}},
        {87, {0, 128, 2, 64}},
        {89, {0, 128, 2, 64}},
        {90, {256, 128, 64, 64, 2048, 128}},
        {100, {0, 128, 64}},
        {103, {0, 128}},
        {110, {0, 128}},
        {120, {0, 128, 2}},
        {121, {0, 128, 2}},
    };
    return byComputeCapability.value(computeCapability);
}

Lanes amdLanes(int architecture)
{
    // Each holds up to the next. RDNA 3 and 4 are rated for a rate of fp16 that only their dot products reach.
    static const std::map<int, Lanes, std::greater<>> since{
        {0, {}},
        {0x600, {0, 64}},
        {0x802, {64, 64, 4}},
        {0x810, {64, 64}},
        {0x900, {128, 64, 4}},
        {0x906, {128, 64}},
        {0x908, {128, 64, 32}},
        {0x909, {128, 64, 4}},
        {0x90a, {128, 128, 64}},
        {0x90c, {128, 64, 4}},
        {0x940, {128, 128, 64}},
        {0x1010, {128, 64, 4}},
        {0x1100, {0, 128, 2}},
        {0x1250, {}},
    };
    return since.lower_bound(architecture)->second;
}

// Mesa does not tell the generation, but the first byte of a GPU's PCI id does.
Lanes intelLanesById(int pciDeviceId)
{
    static const QList<int> upToAlchemist{0x16, 0x19, 0x3e, 0x46, 0x49, 0x4c, 0x56, 0x59,
                                          0x7d, 0x87, 0x8a, 0x9a, 0x9b, 0xa7, 0xb6};
    static const QList<int> sinceXe2{0x64, 0xb0, 0xe2, 0xfd};
    if (sinceXe2.contains(pciDeviceId >> 8))
        return {32, 16};
    return upToAlchemist.contains(pciDeviceId >> 8) ? Lanes{16, 8} : Lanes{};
}

Lanes intelLanes(uint version)
{
    const uint architecture = version >> 22;
    const uint release = (version >> 14) & 0xff;
    if (architecture == 12 && (release == 60 || release == 61)) // Data Center GPU Max
        return {32, 16, 16};
    if (architecture >= 20 && architecture <= 30)
        return {32, 16};
    return architecture >= 8 && architecture <= 12 ? Lanes{16, 8} : Lanes{};
}

} // namespace

int computeCapabilityOf(const Capabilities& capabilities, const Board& board)
{
    const int reported = capabilities.value(u"CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV").toShort() * 10
                         + capabilities.value(u"CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV").toShort();
    return reported > 0 ? reported : board.computeCapability;
}

double leastRatedClock(const Run& run)
{
    // Laptops and handhelds included. NVIDIA's embedded chips, 8.7, are slower.
    constexpr double ofRecentCards = 1200;
    const int capability = computeCapabilityOf(run.capabilities, run.system.board);
    const bool isRecent =
        amdArchitectureOf(run.device, run.system.board) >= 0x1010 || (capability >= 75 && capability != 87);
    return run.device.clockMhz > 0 || !isRecent ? run.device.clockMhz : ofRecentCards;
}

int amdArchitectureOf(const DeviceDescription& device, const Board& board)
{
    static const QRegularExpression number(R"(\bgfx([0-9a-f]{3,4})(?![0-9a-f]))");
    // Mesa, and AMD's drivers before ROCm, name the chip instead.
    static const QList<std::pair<int, QRegularExpression>> chips{
        {0x600, QRegularExpression(R"(\b(tahiti|pitcairn|(cape)?verde|oland|hainan)\b)")},
        {0x700, QRegularExpression(R"(\b(bonaire|hawaii|kaveri|kabini)\b)")},
        {0x803, QRegularExpression(R"(\b(tonga|fiji|polaris1\d|vegam|ellesmere|baffin)\b)")},
        {0x900, QRegularExpression(R"(\b(vega1[02]|raven2?|renoir)\b)")},
        {0x906, QRegularExpression(R"(\bvega20\b)")},
        {0x908, QRegularExpression(R"(\b(arcturus|mi100)\b)")},
        {0x90a, QRegularExpression(R"(\b(aldebaran|mi200)\b)")},
        {0x1010, QRegularExpression(R"(\bnavi1\d\b)")},
        {0x1030, QRegularExpression(R"(\b(navi2\d|sienna_|navy_|dimgrey_|beige_|vangogh|rembrandt|yellow_|raphael))")},
        {0x1100, QRegularExpression(R"(\b(navi3\d|phoenix|strix|krackan))")},
        {0x1200, QRegularExpression(R"(\bnavi4\d\b)")},
    };
    if (device.vendorId != qToUnderlying(GpuVendor::Amd))
        return 0;
    const QString name = device.name.left(300).toLower();
    if (const auto match = number.match(name); match.hasMatch())
        return match.captured(1).toInt(nullptr, 16);
    const auto chip = std::ranges::find_if(chips, [&](const auto& known) { return name.contains(known.second); });
    return chip == chips.end() ? board.amdArchitecture : chip->first;
}

double multiplyAddsInAClock(Bound bound, const DeviceDescription& device, const Capabilities& capabilities,
                            const Board& board)
{
    Lanes lanes = nvidiaLanes(computeCapabilityOf(capabilities, board));
    int units = device.computeUnits > 0 ? singleComputeUnits(device.name, device.computeUnits) : board.units;
    if (const int architecture = amdArchitectureOf(device, board)) {
        lanes = amdLanes(architecture);
    } else if (const uint version = capabilities.value(u"CL_DEVICE_IP_VERSION_INTEL").toUInt(nullptr, 16)) {
        lanes = intelLanes(version);
    } else if (device.vendorId == qToUnderlying(GpuVendor::Intel)) {
        // Mesa's compute units are whole subslices.
        lanes = intelLanesById(device.pciDeviceId);
        units = board.units;
    }
    const QMap<Bound, int> byBound{{Bound::Fp16, lanes.fp16},
                                   {Bound::Fp32, lanes.fp32},
                                   {Bound::Fp64, lanes.fp64},
                                   {Bound::Int32, lanes.int32},
                                   {Bound::MatrixFp16, lanes.matrixFp16},
                                   {Bound::MatrixTf32, lanes.matrixFp16 / 2},
                                   {Bound::MatrixInt8, lanes.matrixFp16 * 2},
                                   {Bound::MatrixFp64, lanes.matrixFp64}};
    return device.type == DeviceType::Cpu ? 0 : static_cast<double>(units) * byBound.value(bound);
}

} // namespace clgauge

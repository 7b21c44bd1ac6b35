#include "core/report/overview/specifications.h"

#include "core/analysis/peakshare.h"
#include "core/model/text.h"
#include "core/report/capabilityline.h"
#include "core/report/texts.h"

#include <algorithm>

namespace clgauge {
namespace {

QString ifKnown(double number, const QString& text)
{
    return number > 0 ? text : QString();
}

// The facts that runs and cards both show.
struct MainFacts {
    Fact units;
    Fact clock;
    Fact memory;
    Fact link;
    Fact powerLimit;
    Fact arithmeticPeak;
    Fact memoryPeak;

    static MainFacts of(const Run& run)
    {
        const DeviceDescription& device = run.device;
        const Board& board = run.system.board;
        const Peaks peaks(run);
        const auto peak = [&](Bound bound, const Unit& unit) {
            return peaks.of(bound) ? formatValue(*peaks.of(bound), unit) : QString();
        };
        const int units = device.computeUnits > 0 ? device.computeUnits : board.units;
        const int held = qRound(peaks.heldClockMhz().value_or(device.clockMhz));
        const QString clock = held < 0.95 * device.clockMhz
                                  ? ReportText::tr("%1 of %2 MHz").arg(held).arg(device.clockMhz)
                                  : ReportText::tr("%1 MHz").arg(std::max(held, device.clockMhz));
        const QString size = ifKnown(device.memoryBytes, QLocale().formattedDataSize(device.memoryBytes, 1));
        return {{ReportText::tr("Compute units"), ifKnown(units, QLocale().toString(units))},
                {ReportText::tr("Clock"), ifKnown(held, clock)},
                {ReportText::tr("Memory"), joined({size, board.memoryType}, " ")},
                {ReportText::tr("PCIe link"), board.pcieLink()},
                {ReportText::tr("Power limit"),
                 ifKnown(board.powerLimitWatts, ReportText::tr("%L1 W").arg(board.powerLimitWatts))},
                {ReportText::tr("fp32 peak"), peak(Bound::Fp32, Unit::gflops())},
                {ReportText::tr("Memory peak"), peak(Bound::Memory, Unit::gigabytesPerSecond())}};
    }
};

Fact versionOf(const Run& run)
{
    return {ReportText::tr("Version"), run.device.openclVersion.section(u' ', 0, 1)};
}

QList<Fact> limitsOf(const Run& run)
{
    const Capabilities& capabilities = run.capabilities;
    const QList<CapabilityLine> lines = CapabilityLine::of(run, {});
    const auto reported = [&](QStringView ofOpenCl, QStringView ofVulkan = {}) {
        const QStringView query = run.driver.api == Api::Vulkan && !ofVulkan.isEmpty() ? ofVulkan : ofOpenCl;
        const auto line = std::ranges::find(lines, query, [](const CapabilityLine& of) { return of.row.query; });
        return line == lines.end() ? QString() : line->row.value;
    };
    QStringList precisions{"32"};
    if (capabilities.extensions.contains("cl_khr_fp16") || capabilities.value(u"shaderFloat16") == u"Yes")
        precisions.prepend("16");
    if (capabilities.extensions.contains("cl_khr_fp64") || capabilities.value(u"shaderFloat64") == u"Yes")
        precisions << "64";
    // NVIDIA gives the sum of its first-level caches, where people expect the second level.
    const bool tellsCache = run.device.vendorId != qToUnderlying(GpuVendor::Nvidia);
    return {
        {ReportText::tr("Cache"), tellsCache ? reported(u"CL_DEVICE_GLOBAL_MEM_CACHE_SIZE") : QString()},
        {ReportText::tr("Local memory"), reported(u"CL_DEVICE_LOCAL_MEM_SIZE", u"maxComputeSharedMemorySize")},
        {ReportText::tr("Largest buffer"), reported(u"CL_DEVICE_MAX_MEM_ALLOC_SIZE", u"maxStorageBufferRange")},
        {ReportText::tr("Largest group"),
         reported(u"CL_DEVICE_MAX_WORK_GROUP_SIZE", u"maxComputeWorkGroupInvocations")},
        {ReportText::tr("Floating point"), ifKnown(reported(u"CL_DEVICE_NAME", u"deviceName").size(),
                                                   ReportText::tr("%1 bits").arg(precisions.join(u'/')))},
        {ReportText::tr("Images"), reported(u"CL_DEVICE_IMAGE_SUPPORT")},
        {ReportText::tr("Error correction"), reported(u"CL_DEVICE_ERROR_CORRECTION_SUPPORT")},
        {ReportText::tr("Extensions"),
         ifKnown(capabilities.extensions.size(), QLocale().toString(capabilities.extensions.size()))},
    };
}

QList<Fact> knownOf(QList<Fact> facts)
{
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    for (Fact& fact : facts)
        fact.value = oneLine(fact.value, 60);
    return facts;
}

} // namespace

QList<Fact> specificationsOf(const Run& run)
{
    const MainFacts main = MainFacts::of(run);
    return knownOf(QList{main.units, main.clock, main.memory, main.link, main.powerLimit, versionOf(run),
                         main.arithmeticPeak, main.memoryPeak}
                   + limitsOf(run));
}

QList<Fact> cardFactsOf(const Run& run, const QList<Fact>& drivers)
{
    const MainFacts main = MainFacts::of(run);
    const Board& board = run.system.board;
    const QList<Fact> card{
        {ReportText::tr("Chip"), board.chip},
        {ReportText::tr("Board"), board.model},
        {ReportText::tr("Board maker"), board.maker},
        main.units,
        main.clock,
        main.arithmeticPeak,
        main.memory,
        {ReportText::tr("Memory bus"),
         ifKnown(board.memoryBusBits, ReportText::tr("%1 bits").arg(board.memoryBusBits))},
        {ReportText::tr("Memory clock"),
         ifKnown(board.memoryClockMhz, ReportText::tr("%1 MHz").arg(board.memoryClockMhz))},
        main.memoryPeak,
        main.link,
        {ReportText::tr("Resizable BAR"), resizableBarOf(board)},
        main.powerLimit,
        {ReportText::tr("VBIOS"), board.vbios},
        {ReportText::tr("Firmware"), board.firmware},
        {ReportText::tr("Kernel driver"), board.kernelDriver},
    };
    return knownOf(card + drivers + QList{versionOf(run)} + limitsOf(run));
}

} // namespace clgauge

#include "core/report/overview/specifications.h"

#include "core/analysis/peakshare.h"
#include "core/model/text.h"
#include "core/report/capabilityline.h"

#include <algorithm>

namespace clgauge {
namespace {

class Specifications
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QList<Fact> of(const Run& run)
    {
        const DeviceDescription& device = run.device;
        const Capabilities& capabilities = run.capabilities;
        const Board& board = run.system.board;
        const QLocale locale;
        const auto known = [](double number, const QString& text) { return number > 0 ? text : QString(); };
        const Peaks peaks(run);
        const auto peak = [&](Bound bound, const Unit& unit) {
            const double value = peaks.of(bound).value_or(0);
            return known(value, formatValue(value, unit));
        };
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
        return {
            {tr("Compute units"), known(device.computeUnits, locale.toString(device.computeUnits))},
            {tr("Clock"), known(device.clockMhz, tr("%1 MHz").arg(device.clockMhz))},
            {tr("Memory"), known(device.memoryBytes, locale.formattedDataSize(device.memoryBytes, 1))},
            {tr("PCIe link"), board.pcieLink()},
            {tr("Power limit"), known(board.powerLimitWatts, tr("%L1 W").arg(board.powerLimitWatts))},
            {tr("Version"), device.openclVersion.section(u' ', 0, 1)},
            {tr("fp32 peak"), peak(Bound::Fp32, Unit::gflops())},
            {tr("Memory peak"), peak(Bound::Memory, Unit::gigabytesPerSecond())},
            {tr("Cache"), reported(u"CL_DEVICE_GLOBAL_MEM_CACHE_SIZE")},
            {tr("Local memory"), reported(u"CL_DEVICE_LOCAL_MEM_SIZE", u"maxComputeSharedMemorySize")},
            {tr("Largest buffer"), reported(u"CL_DEVICE_MAX_MEM_ALLOC_SIZE", u"maxStorageBufferRange")},
            {tr("Largest group"), reported(u"CL_DEVICE_MAX_WORK_GROUP_SIZE", u"maxComputeWorkGroupInvocations")},
            {tr("Floating point"),
             known(reported(u"CL_DEVICE_NAME", u"deviceName").size(), tr("%1 bits").arg(precisions.join(u'/')))},
            {tr("Images"), reported(u"CL_DEVICE_IMAGE_SUPPORT")},
            {tr("Error correction"), reported(u"CL_DEVICE_ERROR_CORRECTION_SUPPORT")},
            {tr("Extensions"), known(capabilities.extensions.size(), locale.toString(capabilities.extensions.size()))},
        };
    }
};

} // namespace

QList<Fact> specificationsOf(const Run& run)
{
    QList<Fact> facts = Specifications::of(run);
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    for (Fact& fact : facts)
        fact.value = oneLine(fact.value, 40);
    return facts;
}

} // namespace clgauge

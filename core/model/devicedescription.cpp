#include "core/model/devicedescription.h"

#include "core/model/texts.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace clgauge {

QString displayName(DeviceType type)
{
    switch (type) {
    case DeviceType::Gpu:
        return ModelText::tr("GPU");
    case DeviceType::Cpu:
        return ModelText::tr("CPU");
    case DeviceType::Accelerator:
        return ModelText::tr("Accelerator");
    case DeviceType::Other:
    case DeviceType::Unknown:
        break;
    }
    return ModelText::tr("Device");
}

int singleComputeUnits(const QString& reportedName, int computeUnits)
{
    static const QRegularExpression paired(R"(^gfx1\d{3}\b)");
    return reportedName.contains(paired) ? 2 * std::clamp(computeUnits, 0, 1 << 20) : computeUnits;
}

QString Capabilities::value(QStringView query) const
{
    const auto row = std::ranges::find(rows, query, &Capability::query);
    return row == rows.end() ? QString() : row->value;
}

std::optional<double> Capabilities::peakOf(const QString& metricId) const
{
    for (QString prefix = metricId; !prefix.isEmpty(); prefix = prefix.section(u'.', 0, -2)) {
        if (peaks.contains(prefix))
            return peaks.value(prefix);
    }
    return std::nullopt;
}

void completeDevice(DeviceDescription& device, const Capabilities& capabilities, const QString& hostCpu)
{
    if (device.type == DeviceType::Cpu || device.pciAddress.isEmpty() || !device.hostCpu.isEmpty())
        return;
    device.hostCpu = hostCpu;
    if (const QString board = capabilities.value(u"CL_DEVICE_BOARD_NAME_AMD"); !board.contains(u"CL_"))
        device.boardName = board;
    for (const auto* query : {u"CL_DEVICE_ID_INTEL", u"CL_DEVICE_PCIE_ID_AMD"})
        device.pciDeviceId =
            device.pciDeviceId != 0 ? device.pciDeviceId : capabilities.value(query).toInt(nullptr, 16);
    device.isShared =
        device.isShared || (device.uuid.isEmpty() && capabilities.extensions.contains(u"cl_khr_device_uuid"));
}

} // namespace clgauge

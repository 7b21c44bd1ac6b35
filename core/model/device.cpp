#include "core/model/device.h"

#include <QCoreApplication>

#include <algorithm>

namespace clgauge {

QString displayName(DeviceType type)
{
    switch (type) {
    case DeviceType::Gpu:
        return QCoreApplication::translate("DeviceType", "GPU");
    case DeviceType::Cpu:
        return QCoreApplication::translate("DeviceType", "CPU");
    case DeviceType::Accelerator:
        return QCoreApplication::translate("DeviceType", "Accelerator");
    case DeviceType::Other:
    case DeviceType::Unknown:
        break;
    }
    return QCoreApplication::translate("DeviceType", "Device");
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

} // namespace clgauge

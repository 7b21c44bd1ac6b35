#pragma once

#include "core/runner/sensors/findsensors.h"

namespace clgauge {

// A card as NVIDIA's management library sees it. Null if that is not installed, or does not know the device.
std::unique_ptr<CardSensors> openNvmlSensors(const DeviceDescription& device);

// From NVML's bit mask of reasons for the current clock.
QList<Throttle> throttlesOfNvml(quint64 reasons);

} // namespace clgauge

#pragma once

#include "core/engine/device.h"
#include "core/model/run.h"

#include <QCommandLineParser>

namespace clgauge {

// Which devices "run" and "check" measure. Each of these asks the drivers, says on standard error what is amiss with
// them, and throws NoDevice if that leaves none.

// All that these APIs offer.
QList<Device> presentDevices(const QCommandLineParser& parser, const QList<Api>& apis);

// Those of --device, or else the GPUs, or else the CPUs. Without --api, OpenCL's come before Vulkan's.
QList<Device> chosenDevices(const QCommandLineParser& parser, std::optional<Api> modelsApi);

// The model's card. With --driver, that is under each of those drivers, and never under an installed one in their
// place.
QList<Device> modelsDevices(const QCommandLineParser& parser, const Run& model);

} // namespace clgauge

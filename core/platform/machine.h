#pragma once

#include "core/model/system.h"

#include <QProcessEnvironment>

#include <chrono>

namespace clgauge::platform {

// All but the board, which the runner knows. `root` goes before system paths.
System readSystem(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
                  const QString& root = {});

qint64 physicalMemoryBytes();
// What this process can take without pushing anything out, within the limit of its container.
qint64 availableMemoryBytes();

// The time spent suspended since the boot, which the monotonic clock leaves out.
std::chrono::nanoseconds timeSuspended();

} // namespace clgauge::platform

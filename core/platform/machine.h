#pragma once

#include "core/model/system.h"

#include <QProcessEnvironment>

namespace clgauge::platform {

// All but the board, which the runner knows. `root` goes before system paths.
System readSystem(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
                  const QString& root = {});

qint64 physicalMemoryBytes();

} // namespace clgauge::platform

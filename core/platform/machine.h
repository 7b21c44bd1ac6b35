#pragma once

#include "core/model/system.h"

#include <QProcessEnvironment>

namespace clgauge {

// All but the board, which the runner knows. `root` goes before /proc and /sys.
System readSystem(const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
                  const QString& root = {});

} // namespace clgauge

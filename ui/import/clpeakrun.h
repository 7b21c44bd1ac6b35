#pragma once

#include "core/engine/device.h"
#include "core/model/run.h"

namespace clgauge {

bool isClpeakInstalled();

// Runs the installed clpeak on one device under one driver, and imports what it prints: these tests or, where it has no
// option for one of them, all. Blocks, and keeps what was measured before a stop. Throws an Error if that is nothing.
Run measureWithClpeak(const Device& device, const QStringList& testIds, const std::stop_token& stop,
                      const std::function<void(const QString&)>& onPrinted);

} // namespace clgauge

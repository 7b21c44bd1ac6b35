#pragma once

#include "core/runner/sensors/findsensors.h"

namespace clgauge {

// A card as Linux's amdgpu, i915 and xe drivers show it in the sys and proc folders under `root`. Null if there is none
// at that address.
std::unique_ptr<Card> openSysfsCard(const QString& pciAddress, const QString& root = QStringLiteral("/"));

} // namespace clgauge

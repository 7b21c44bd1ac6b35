#pragma once

#include "core/model/system.h"

namespace clgauge::platform {

// From amdgpu's files in a device's folder. Empty under any other kernel driver.
std::optional<CardSettings> amdSettingsOf(const QString& device);

} // namespace clgauge::platform

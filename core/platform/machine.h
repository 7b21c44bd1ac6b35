#pragma once

#include "core/model/system.h"

namespace clgauge::platform {

qint64 physicalMemoryBytes();

} // namespace clgauge::platform

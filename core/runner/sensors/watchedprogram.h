#pragma once

#include "core/protocol/programs.h"

namespace clgauge {

// Starts a user's program, and watches the card and the host meanwhile. Blocks.
protocol::Ran runWatched(const protocol::StartProgram& request, const std::function<void(const SensorSample&)>& report);

} // namespace clgauge

#pragma once

#include "app/commands/command.h"

namespace clgauge {

bool hasDisplay();

// What clgauge does without a command. It has no name.
Command windowCommand();

} // namespace clgauge

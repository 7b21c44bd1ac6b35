#pragma once

#include "core/model/conditions.h"

namespace clgauge::harness {

// Times a fixed amount of arithmetic, and of reading memory, on all cores at once. Waits for a core are left out.
// A virtual machine's neighbours share its cores' units and its memory, and show in nothing else.
HostControl timeHostControl();

HostControl meanOf(const HostControl& first, const HostControl& second);

} // namespace clgauge::harness

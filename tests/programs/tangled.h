#pragma once

#include "core/runner/vulkan/runtime/vk.h"

namespace clgauge::test {

// Two threads each record 200 dispatches into a secondary command buffer and one into a primary that executes it, and
// submit that three times: 1206 launches. The device is never destroyed, as in a program that just exits.
void launchTangled(vk::PhysicalDevice card);

} // namespace clgauge::test

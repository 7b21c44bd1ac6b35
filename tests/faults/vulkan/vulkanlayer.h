#pragma once

#include "tests/faults/setting.h"

#include <vulkan/vulkan.h>

namespace clgauge::test::layer {

// A call of the driver, or of the next layer.
PFN_vkVoidFunction nextCall(const char* name);
#define NEXT(name) reinterpret_cast<PFN_##name>(nextCall(#name))

// The layer's own call of this name, if it has one.
PFN_vkVoidFunction faultyCall(const QByteArray& name);

} // namespace clgauge::test::layer

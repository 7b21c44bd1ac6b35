#pragma once

#include "core/engine/plan.h"
#include "core/model/neighbour.h"

#include <stop_token>

namespace clgauge {

// The programs that are in the way of a device.
struct Obstruction {
    DeviceDescription device;
    QList<Neighbour> programs;
};

// Of the first of the plan's devices that has any. Blocks for a moment, and loads no driver.
std::optional<Obstruction> lookAround(const Plan& plan, const std::stop_token& stop);

} // namespace clgauge

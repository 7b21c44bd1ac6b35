#pragma once

#include "core/analysis/differences.h"

namespace clgauge {

// What a run knows of its device, with what people look for first at the start.
QList<Fact> specificationsOf(const Run& run);

} // namespace clgauge

#pragma once

#include "core/catalog/catalog.h"

namespace clgauge::importing {

// The title and unit of a metric that a tool's row stands for, whether or not clgauge measures it too.
TestInfo metricInfo(const QString& id);

// Several times what any device of today reaches.
double ceilingOf(const TestInfo& metric);

} // namespace clgauge::importing

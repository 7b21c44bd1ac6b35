#pragma once

#include "ui/charts/sheet.h"

namespace clgauge {

// A comparison's counts, and as many of its largest changes as the height has room for.
void addComparisonCard(Sheet& sheet, const Report& report, double height);

} // namespace clgauge

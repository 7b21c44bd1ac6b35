#pragma once

#include "core/report/report.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// What a card and a full picture show of one run, or of a device alone.
void addRunCard(Sheet& sheet, const Report& report, double height);
void addRunInFull(Sheet& sheet, const Report& report);

} // namespace clgauge

#pragma once

#include "core/report/report.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// What a card and a full picture show of a report with a heat map or a history.
void addHistoryCard(Sheet& sheet, const Report& report, double height);
void addHistoryInFull(Sheet& sheet, const Report& report);

} // namespace clgauge

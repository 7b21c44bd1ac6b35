#pragma once

#include "core/report/history.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// A dot with its spread for each run, in a band for each driver, with every change marked above its band. Each dot is a
// region, with its run's id.
void addHistoryChart(Sheet& sheet, const HistoryBody& history, double height);

} // namespace clgauge

#pragma once

#include "core/report/report.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// One run's rows under their groups' titles: a line for each test, with its best width, its bar, its share of the peak
// and its other widths. Each figure is a region with its test's id. Returns the lines.
QList<Region> addResultRows(Sheet& sheet, const Report& report);

void addSectionTitle(Sheet& sheet, const QString& title, const QString& remark = {});

} // namespace clgauge

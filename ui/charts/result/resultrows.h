#pragma once

#include "core/report/report.h"
#include "ui/charts/lines.h"

namespace clgauge {

// One run's groups under their sections' titles: a line for each family, with its best width, its bar, its share of the
// peak and its other widths. Each width is a region with its test's id.
QList<Line> resultLines(const Sheet& sheet, const RunBody& body);

void addSectionTitle(Sheet& sheet, const QString& title, const QString& remark = {});

} // namespace clgauge

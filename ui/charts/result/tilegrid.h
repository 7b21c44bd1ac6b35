#pragma once

#include "core/analysis/differences.h"
#include "core/report/overview/overview.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// Four abreast, or all in one row where that fits. Each is a region, with its test's id.
void addTiles(Sheet& sheet, const QList<Tile>& tiles, double tileHeight);
// Four abreast, each a label over its value, and on a panel if `pitch` leaves room for one.
void addFacts(Sheet& sheet, const QList<Fact>& facts, double pitch);

void drawBar(Sheet& sheet, const QRectF& track, double length, const QColor& color);

QColor colorOf(Health::Level level, const ChartTheme& theme);
QString signOf(Health::Level level);

} // namespace clgauge

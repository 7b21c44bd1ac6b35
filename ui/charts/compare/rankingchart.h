#pragma once

#include "core/report/ranking.h"
#include "ui/charts/lines.h"

namespace clgauge {

// A named bar for each run, from zero, with its figure and its interval, over an axis of its own.
void addRanking(Sheet& sheet, const Ranking& ranking);

// Two abreast, where their names leave room.
void addRankings(Sheet& sheet, const QList<Ranking>& rankings);

// A line for each run and a column for each ranking, in the order of the first one's bars.
void addBarGrid(Sheet& sheet, const QList<Ranking>& columns, double rowEms = 1.5);

// With what they leave out.
void addMeans(Sheet& sheet, const Means& means);

// A line for each group, in the catalog's order, which opens to its other widths.
QList<Line> rankingLines(const Results& results, QList<RowGroup> groups);

} // namespace clgauge

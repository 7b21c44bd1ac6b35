#pragma once

#include "core/report/report.h"
#include "ui/charts/compare/chartrow.h"

namespace clgauge {

// Each row has the values, a bar for the change with its interval over the noise band, and the verdict in words. Left
// is worse.
RowChart rowChartOf(const Sheet& sheet, const PairBody& body, const QList<ChartRow>& rows, ChartDetail detail);

// A matrix with a column for each run.
RowChart rowChartOf(const Sheet& sheet, const SeriesBody& body, const QList<ChartRow>& rows, ChartDetail detail);

// For two cards. Each row has their bars on a scale of its own, and the lead of the one that is ahead.
RowChart rowChartOf(const Sheet& sheet, const CardsBody& body, const QList<ChartRow>& rows, ChartDetail detail);

// These groups of the body, for an export.
void addComparisonChart(Sheet& sheet, const auto& body, const QList<RowGroup>& groups, ChartDetail detail)
{
    if (groups.isEmpty())
        return;
    const RowChart chart = rowChartOf(sheet, body, ChartRow::allOf(groups, detail), detail);
    addOutline(sheet, {chart.addHead, chart.linesOf(body.runs, groups, detail)});
}

// The counts as coloured badges, on as many lines as they need.
void addBadges(Sheet& sheet, const QList<StandingCount>& counts);

} // namespace clgauge

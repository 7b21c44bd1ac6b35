#include "ui/charts/sweepchart.h"

#include "core/catalog/catalog.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/graph.h"
#include "ui/charts/texts.h"

namespace clgauge {
namespace {

double positionOf(const Row& point)
{
    return std::log2(metric::sweepPoint(point->id).value_or(1));
}

Scale sizeScale(const Sheet& sheet, const RowGroup& sweep)
{
    Scale scale{{positionOf(sweep.others.first()) - 0.5, positionOf(sweep.others.last()) + 0.5}};
    const double labelWidth = sheet.small().width(Catalog::variantTitle(sweep.others.last()->id)) + 3 * sheet.em();
    const double stride = std::ceil((scale.range.high - scale.range.low) * labelWidth / sheet.contentWidth());
    for (const Row& point : sweep.others) {
        if (scale.ticks.isEmpty() || positionOf(point) >= scale.ticks.last().at + stride - 1e-9)
            scale.ticks << Tick{positionOf(point), Catalog::variantTitle(point->id)};
    }
    return scale;
}

void addCurve(Sheet& sheet, Graph& graph, const RowGroup& sweep, qsizetype run, double divisor)
{
    const QColor color = sheet.theme().run(run);
    QList<QList<QPointF>> stretches(1);
    QList<QPointF> dots;
    QStringList hints;
    for (const Row& point : sweep.others) {
        const ReportCell& cell = point->cells[run];
        if (cell.value) {
            dots << QPointF(positionOf(point), std::log10(*cell.value / divisor));
            stretches.last() << dots.last();
            hints << dotted({Catalog::variantTitle(point->id), cell.text + u' ' + point->display.symbol, cell.words});
            continue;
        }
        stretches.emplace_back();
        if (cell.hasFailed())
            sheet.over().cross(graph.span(positionOf(point), 0).bottomLeft() - QPointF(0, 0.6 * sheet.em()), 6, color);
    }
    // The baseline is broader, so that it still shows where another curve lies on it.
    const bool isBroad = run == 0 && sweep.row->cells.size() > 1;
    for (const QList<QPointF>& stretch : std::as_const(stretches)) {
        if (stretch.size() > 1)
            graph.addLine(stretch, color, isBroad ? 3.5 : 1.75);
    }
    graph.addDots(dots, color, isBroad ? 7 : 5, [hints](qsizetype i) { return hints[i]; });
}

void addCurves(Sheet& sheet, const RowGroup& sweep, const Interval& values, double divisor)
{
    const Scale scale = Scale::logarithmic({values.low / divisor, values.high / divisor});
    sheet.take(0.4 * sheet.em());
    Graph graph(sheet, sheet.take(16 * sheet.em()), sizeScale(sheet, sweep), scale);
    for (qsizetype run = 0; run < sweep.row->cells.size(); ++run) {
        for (const ChangedRange& range : sweep.row->cells[run].ranges) {
            sheet.under().fill(
                graph.span(positionOf(sweep.others[range.first]) - 0.4, positionOf(sweep.others[range.last]) + 0.4),
                translucent(sheet.theme().verdict(range.verdict), 0.12 / (sweep.row->cells.size() - 1)));
        }
        addCurve(sheet, graph, sweep, run, divisor);
    }
}

void addSweepChart(Sheet& sheet, const RowGroup& sweep)
{
    Extent extent;
    for (const Row& point : sweep.others) {
        for (const ReportCell& cell : point->cells) {
            if (cell.value)
                extent.add(*cell.value);
        }
    }
    const DisplayUnit display = displayUnit(sweep.row->unit, extent.interval.value_or(Interval{}).high);
    sheet.take(0.5 * sheet.em());
    sheet.heading(sweep.title, ChartText::tr("%1, %2; logarithmic axes")
                                   .arg(oneLine(display.symbol, 20), Wording::direction(sweep.row->unit)));
    if (extent.interval)
        addCurves(sheet, sweep, *extent.interval, display.divisor);

    const qsizetype runCount = sweep.row->cells.size();
    for (qsizetype run = 0; run < runCount; ++run) {
        const ReportCell& cell = sweep.row->cells[run];
        const TextStyle style = sheet.body().in(sheet.theme().verdict(cell.judgement.verdict));
        const double indent = sheet.chip({sheet.left(), sheet.cursor() + style.lineHeight() / 2}, run, runCount);
        sheet.paragraph(cell.note, isChange(cell.judgement.verdict) ? style.bold() : style, indent);
    }
    sheet.take(0.5 * sheet.em());
}

} // namespace

QList<Line> sweepLines(const QList<RowGroup>& sweeps)
{
    QList<Line> lines;
    for (const RowGroup& sweep : sweeps) {
        QStringList spoken{sweep.title};
        std::ranges::transform(sweep.row->cells, std::back_inserter(spoken), &ReportCell::note);
        lines << Line{sweep.row->id, spoken.join(u"; "),
                      [sweep](Sheet& sheet, const LineLook&) { addSweepChart(sheet, sweep); }, sweep.row->description};
    }
    return lines;
}

} // namespace clgauge

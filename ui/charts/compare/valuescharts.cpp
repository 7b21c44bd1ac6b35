#include "ui/charts/compare/valuescharts.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/scale.h"
#include "ui/charts/texts.h"

namespace clgauge {
namespace {

double lengthOfBar(const ReportRow& row, const ReportCell& cell)
{
    return row.hasPace() ? cell.value.value_or(0) : 0;
}

QString remarkBeside(const ReportCell& cell, qsizetype runCount)
{
    if (runCount == 1)
        return cell.peak ? ChartText::tr("%1 of peak").arg(Wording::percent(cell.peak->share)) : QString();
    // Where there is no bar, its place already shows the status.
    if (cell.value)
        return cell.words;
    return isChange(cell.judgement.verdict) ? Wording::verdict(cell.judgement.verdict) : QString();
}

QString titleOfChart(const ReportRow& row)
{
    const TestFacts facts = factsOf(row.id);
    const bool isFloat =
        facts.kind == TestKind::Arithmetic && row.unit == Unit::gflops() && facts.needs != Feature::MatrixUnits;
    return isFloat ? ChartText::tr("Floating point") : oneLine(Catalog::groupTitle(metric::group(row.id)), 80);
}

// The charts share their columns, so that their bars start in one line.
struct ValuesColumns {
    qsizetype runCount = 0;
    double titleWidth = 0;
    Interval plot;
    double remarkLeft = 0;

    static ValuesColumns of(const Sheet& sheet, const QList<ChartRow>& rows, qsizetype runCount)
    {
        double figures = 0;
        double remarks = 0;
        for (const ChartRow& entry : rows) {
            for (const ReportCell& cell : entry.row->cells) {
                figures = std::max(figures, cell.value ? sheet.body().width(cell.text) : 0);
                remarks = std::max(remarks, wordsStyle(sheet, cell).width(remarkBeside(cell, runCount)));
            }
        }
        const double em = sheet.em();
        const double titleWidth = titleColumnWidth(sheet, rows, 0.32);
        const double remarkLeft = sheet.right() - std::min(remarks, std::round(0.28 * sheet.contentWidth()));
        const Interval plot{std::round(sheet.left() + titleWidth + (runCount > 2 ? 2.5 : 1) * em),
                            remarkLeft - std::min(figures, 6 * em) - em - (remarks > 0 ? em / 2 : 0)};
        return {runCount, titleWidth, plot, remarkLeft};
    }
};

class ValuesChart
{
public:
    ValuesChart(const Sheet& sheet, const ValuesColumns& columns, const QList<ChartRow>& rows)
        : m_columns(columns)
        , m_pitch(std::round(sheet.em() * (columns.runCount == 1 ? 1.15 : 1.25)))
        , m_remarkPitch(std::round(1.2 * sheet.em()))
    {
        Extent extent;
        extent.add(0);
        double textHeight = 0;
        for (const ChartRow& entry : rows) {
            textHeight = std::max(textHeight, titleOf(sheet, entry).size() * sheet.body().lineHeight());
            for (const ReportCell& cell : entry.row->cells) {
                extent.add(lengthOfBar(*entry.row, cell));
                const double remarkHeight = remarkOf(sheet, cell).size() * m_remarkPitch;
                textHeight = std::max(textHeight, remarkHeight);
                if (remarkHeight > m_remarkPitch && columns.runCount != 2)
                    m_pitch = std::max(m_pitch, remarkHeight);
            }
        }
        const double largest = extent.interval.value_or(Interval{}).high;
        const ReportRow& first = *rows.first().row;
        m_display = displayUnit(first.unit, largest);
        m_scale = largest > 0 ? Scale::linear({0, largest / m_display.divisor}, 6) : Scale{};
        m_title = titleOfChart(first);
        m_remark = ChartText::tr("%1, %2").arg(oneLine(m_display.symbol, 20), Wording::direction(first.unit));
        m_rowHeight = std::max(columns.runCount * m_pitch, textHeight) + 2 * std::round(0.28 * sheet.em());
    }

    QString spokenHead() const { return dotted({m_title, m_remark}); }

    void addHead(Sheet& sheet) const
    {
        sheet.heading(m_title, m_remark);
        sheet.take(3);
    }

    void addRow(Sheet& sheet, const ChartRow& entry, const LineLook& look) const
    {
        const QRectF strip = sheet.take(m_rowHeight);
        const double middle = strip.center().y();
        const qsizetype runCount = m_columns.runCount;
        drawStripe(sheet, strip, look);
        for (const Tick& tick : m_scale.ticks)
            sheet.under().fill({std::floor(x(tick.at)), strip.top(), 1, strip.height()}, sheet.theme().grid);
        entry.drawTitle(sheet, middle, titleOf(sheet, entry), look);
        for (qsizetype run = 0; run < runCount; ++run) {
            const ReportCell& cell = entry.row->cells[run];
            const double y = middle + (run - (runCount - 1) / 2.0) * m_pitch;
            if (runCount > 2)
                sheet.chip({m_columns.plot.low - 1.5 * sheet.em(), y}, run, runCount);
            addBar(sheet, *entry.row, run, y);
            const QStringList remark = remarkOf(sheet, cell);
            sheet.over().lines(
                {m_columns.remarkLeft, (runCount == 2 ? middle : y) - (remark.size() - 1) * m_remarkPitch / 2}, remark,
                wordsStyle(sheet, cell), m_remarkPitch);
        }
    }

    // Labels that would touch are left out.
    void addAxis(Sheet& sheet) const
    {
        const double middle = sheet.take(m_scale.ticks.isEmpty() ? 0 : sheet.body().lineHeight()).center().y() + 1;
        double taken = 0;
        for (const Tick& tick : m_scale.ticks) {
            const double width = sheet.small().width(tick.label);
            const double left = std::min(std::max(x(tick.at) - width / 2, sheet.left()), sheet.right() - width);
            if (left < taken)
                continue;
            sheet.over().text({left, middle}, tick.label, sheet.small());
            taken = left + width + sheet.em() / 2;
        }
        sheet.take(0.6 * sheet.em());
    }

private:
    double x(double value) const
    {
        return std::lerp(m_columns.plot.low, m_columns.plot.high, std::min(value / m_scale.range.high, 1.0));
    }

    QStringList remarkOf(const Sheet& sheet, const ReportCell& cell) const
    {
        return wordsStyle(sheet, cell)
            .wrapped(remarkBeside(cell, m_columns.runCount), sheet.right() - m_columns.remarkLeft);
    }

    QStringList titleOf(const Sheet& sheet, const ChartRow& entry) const
    {
        return sheet.body().wrapped(entry.title, m_columns.titleWidth - entry.indent(sheet));
    }

    void addBar(Sheet& sheet, const ReportRow& row, qsizetype run, double y) const
    {
        const ReportCell& cell = row.cells[run];
        const double end = x(lengthOfBar(row, cell) / m_display.divisor);
        sheet.under().fill({m_columns.plot.low, std::round(y - m_pitch / 2), end - m_columns.plot.low, m_pitch - 1},
                           sheet.theme().run(run), 1.5);
        const TextStyle style = sheet.body().in(sheet.theme().status(cell.status.value_or(Status::Cancelled)));
        const QString absent = cell.result ? cell.text : ChartText::tr("Not run");
        const double left = end + 0.4 * sheet.em();
        sheet.over().text(
            {left, y}, style.elided(cell.value ? m_display.number(*cell.value) : absent, m_columns.remarkLeft - left),
            style);
    }

    ValuesColumns m_columns;
    double m_pitch;
    double m_remarkPitch;
    double m_rowHeight = 0;
    DisplayUnit m_display;
    Scale m_scale;
    QString m_title;
    QString m_remark;
};

QList<QList<RowGroup>> splitIntoCharts(const QList<RowGroup>& groups)
{
    QList<QList<RowGroup>> charts;
    QHash<QString, qsizetype> positions;
    for (const RowGroup& group : groups) {
        // Milliseconds of compiling would flatten the microseconds beside them.
        const ReportRow& row = *group.row;
        const QString key = titleOfChart(row) + u'\n' + (row.unit.isTime() ? row.display.symbol : row.unit.symbol);
        if (!positions.contains(key)) {
            positions.insert(key, charts.size());
            charts.emplaceBack();
        }
        charts[positions.value(key)] << group;
    }
    return charts;
}

} // namespace

QList<Line> valuesLines(const Sheet& sheet, const Results& results, ChartDetail detail)
{
    QList<RowGroup> groups = results.groupsButSweeps();
    std::ranges::sort(groups, {}, [](const RowGroup& group) { return group.row->position; });
    // A bar is of one width, whose title must say so.
    for (RowGroup& group : groups)
        group.title = group.row->title;
    const ValuesColumns columns = ValuesColumns::of(sheet, ChartRow::allOf(groups, detail), results.runs.size());
    QList<Line> lines;
    for (const QList<RowGroup>& own : splitIntoCharts(groups)) {
        const auto chart = std::make_shared<ValuesChart>(sheet, columns, ChartRow::allOf(own, detail));
        lines << plainLine(std::bind_front(&ValuesChart::addHead, chart), chart->spokenHead())
              << RowChart{.addRow = std::bind_front(&ValuesChart::addRow, chart)}.linesOf(results.runs, own, detail)
              << plainLine(std::bind_front(&ValuesChart::addAxis, chart));
    }
    return lines;
}

} // namespace clgauge

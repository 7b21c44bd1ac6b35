#include "ui/charts/compare/valuescharts.h"

#include "core/catalog/catalog.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/plot.h"

namespace clgauge {
namespace {

// The charts share their columns, so that their bars start in one line.
class ValuesCharts
{
    Q_DECLARE_TR_FUNCTIONS(ValuesCharts)

public:
    ValuesCharts(Sheet& sheet, const QList<ChartRow>& rows)
        : m_sheet(sheet)
        , m_runCount(rows.first().row.cells.size())
        , m_titleWidth(titleColumnWidth(sheet, rows, 0.32))
    {
        double figures = 0;
        double remarks = 0;
        for (const ChartRow& entry : rows) {
            for (const ReportCell& cell : entry.row.cells) {
                figures = std::max(figures, cell.value ? sheet.body().width(cell.text) : 0);
                remarks = std::max(remarks, wordsStyle(sheet, cell).width(remark(cell)));
            }
        }
        const double em = sheet.em();
        m_figureWidth = std::min(figures, 6 * em) + em;
        m_remarkLeft = sheet.right() - std::min(remarks, std::round(0.28 * sheet.contentWidth()));
        m_plotLeft = std::round(sheet.left() + m_titleWidth + (m_runCount > 2 ? 2.5 : 1) * em);
        m_plotRight = m_remarkLeft - m_figureWidth - (remarks > 0 ? em / 2 : 0);
    }

    static QString groupTitle(const ReportRow& row)
    {
        const bool isFloat = factsOf(row.id).kind == TestKind::Arithmetic && row.unit == Unit::gflops()
                             && factsOf(row.id).needs != Feature::MatrixUnits;
        return isFloat ? tr("Floating point") : oneLine(Catalog::groupTitle(metric::group(row.id)), 80);
    }

    void addChart(const QList<ChartRow>& rows)
    {
        Extent extent;
        extent.add(0);
        double pitch = std::round(m_sheet.em() * (m_runCount == 1 ? 1.15 : 1.25));
        double textHeight = 0;
        for (const ChartRow& entry : rows) {
            textHeight = std::max(textHeight, titleOf(entry).size() * m_sheet.body().lineHeight());
            for (const ReportCell& cell : entry.row.cells) {
                extent.add(lengthOf(entry.row, cell));
                textHeight = std::max(textHeight, remarkOf(cell).size() * remarkPitch());
                if (const qsizetype lines = remarkOf(cell).size(); lines > 1 && m_runCount != 2)
                    pitch = std::max(pitch, lines * remarkPitch());
            }
        }
        const double largest = extent.interval.value_or(Interval{}).high;
        const Unit& unit = rows.first().row.unit;
        const DisplayUnit display = displayUnit(unit, largest);
        m_sheet.heading(groupTitle(rows.first().row),
                        tr("%1, %2").arg(oneLine(display.symbol, 20), Wording::direction(unit)));
        m_sheet.take(3);

        const double rowHeight = std::max(m_runCount * pitch, textHeight) + 2 * std::round(0.28 * m_sheet.em());
        const QRectF strip = m_sheet.take(rows.size() * rowHeight);
        Plot plot(m_sheet, {m_plotLeft, strip.top(), m_plotRight - m_plotLeft, strip.height()},
                  largest > 0 ? Scale::linear({0, largest / display.divisor}, 6) : Scale{},
                  Plot::slotScale(rows.size()));
        for (qsizetype i = 0; i < rows.size(); ++i) {
            const QRectF rect(strip.left(), strip.top() + i * rowHeight, strip.width(), rowHeight);
            rows[i].addStripe(m_sheet, rect, i);
            drawRow(rows[i], rect.center().y(), pitch, display, plot);
        }
        if (largest > 0) {
            plot.gridX();
            plot.addGroupedBars(bars(rows, display), m_runCount * pitch / rowHeight);
            plot.labelX(m_sheet.take(m_sheet.body().lineHeight()).center().y() + 1);
        }
        m_sheet.take(0.6 * m_sheet.em());
    }

private:
    static double lengthOf(const ReportRow& row, const ReportCell& cell)
    {
        return row.hasPace ? cell.value.value_or(0) : 0;
    }

    QString remark(const ReportCell& cell) const
    {
        if (m_runCount == 1)
            return cell.peak ? tr("%1 of peak").arg(Wording::percent(cell.peak->share)) : QString();
        // Where there is no bar, its place already shows the status.
        if (cell.value)
            return cell.words;
        return isChange(cell.judgement.verdict) ? Wording::verdict(cell.judgement.verdict) : QString();
    }

    double remarkPitch() const { return std::round(1.2 * m_sheet.em()); }

    QStringList remarkOf(const ReportCell& cell) const
    {
        return wordsStyle(m_sheet, cell).wrapped(remark(cell), m_sheet.right() - m_remarkLeft);
    }

    QStringList titleOf(const ChartRow& entry) const
    {
        return m_sheet.body().wrapped(entry.row.title, m_titleWidth - entry.indent(m_sheet));
    }

    QList<Plot::Bars> bars(const QList<ChartRow>& rows, const DisplayUnit& display) const
    {
        QList<Plot::Bars> sets;
        for (qsizetype run = 0; run < m_runCount; ++run) {
            sets << Plot::Bars{.brush = m_sheet.theme().run(run)};
            if (m_runCount > 1)
                sets.last().pen = QPen(m_sheet.theme().background, 1);
            for (const ChartRow& entry : rows)
                sets.last().lengths << lengthOf(entry.row, entry.row.cells[run]) / display.divisor;
        }
        return sets;
    }

    void drawRow(const ChartRow& entry, double middle, double pitch, const DisplayUnit& display, const Plot& plot)
    {
        const TextStyle& body = m_sheet.body();
        entry.drawTitle(m_sheet, middle, titleOf(entry));
        for (qsizetype run = 0; run < m_runCount; ++run) {
            const ReportCell& cell = entry.row.cells[run];
            const double y = middle + (run - (m_runCount - 1) / 2.0) * pitch;
            if (m_runCount > 2)
                m_sheet.chip({m_plotLeft - 1.5 * m_sheet.em(), y}, run, m_runCount);
            const double x = plot.x(lengthOf(entry.row, cell) / display.divisor) + 0.4 * m_sheet.em();
            const TextStyle style = body.in(m_sheet.theme().status(cell.status()));
            const QString absent = cell.result ? cell.text : tr("Not run");
            m_sheet.over().text(
                {x, y}, style.elided(cell.value ? display.number(*cell.value) : absent, m_remarkLeft - x), style);
            const QStringList remark = remarkOf(cell);
            const double remarkMiddle = m_runCount == 2 ? middle : y;
            m_sheet.over().lines({m_remarkLeft, remarkMiddle - (remark.size() - 1) * remarkPitch() / 2}, remark,
                                 wordsStyle(m_sheet, cell), remarkPitch());
        }
    }

    Sheet& m_sheet;
    qsizetype m_runCount;
    double m_titleWidth;
    double m_figureWidth = 0;
    double m_plotLeft = 0;
    double m_plotRight = 0;
    double m_remarkLeft = 0;
};

} // namespace

void addValuesCharts(Sheet& sheet, const QList<ChartRow>& rows)
{
    if (rows.isEmpty())
        return;
    QList<QList<ChartRow>> charts;
    QHash<QString, qsizetype> positions;
    for (const ChartRow& entry : rows) {
        // Milliseconds of compiling would flatten the microseconds beside them.
        const Unit& unit = entry.row.unit;
        const QString key =
            ValuesCharts::groupTitle(entry.row) + u'\n' + (unit.isTime() ? entry.row.display.symbol : unit.symbol);
        if (!positions.contains(key)) {
            positions.insert(key, charts.size());
            charts.emplace_back();
        }
        charts[positions.value(key)] << entry;
    }
    ValuesCharts painter(sheet, rows);
    for (const QList<ChartRow>& chart : std::as_const(charts))
        painter.addChart(chart);
}

} // namespace clgauge

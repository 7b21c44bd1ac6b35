#include "ui/charts/compare/changechart.h"

#include "core/report/wording.h"
#include "ui/charts/plot.h"

namespace clgauge {
namespace {

// The chart is a stack of equal lanes. A row takes one for each compared run, and more where its text wraps.
class ChangeChart
{
    Q_DECLARE_TR_FUNCTIONS(ChangeChart)

public:
    ChangeChart(Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows)
        : m_sheet(sheet)
        , m_runs(runs)
        , m_rows(rows)
        , m_laneHeight(std::round(sheet.em() * (runs.size() > 2 ? 1.5 : 1.75)))
    {
        placeColumns();
        placeRows();
    }

    double draw()
    {
        const QRectF heads = m_sheet.take(2 * m_sheet.body().lineHeight() + 4);
        m_top = m_sheet.take(m_laneCount * m_laneHeight).top();
        Plot plot(m_sheet, {m_plotLeft, m_top, m_plotRight - m_plotLeft, m_laneCount * m_laneHeight}, scale(),
                  Plot::slotScale(m_laneCount));
        drawHeads(heads, plot);
        for (qsizetype i = 0; i < m_rows.size(); ++i)
            drawRow(i, plot);
        plot.gridX();
        plot.addStackedBars(bars(), 0.56);
        m_sheet.over().line({plot.x(0), m_top}, {plot.x(0), plot.area().bottom() - 1}, m_sheet.theme().mutedText);
        return heads.height();
    }

private:
    struct Lane {
        qsizetype index = 0;
        qsizetype run = 0;
        QStringList words;
    };

    struct PlacedRow {
        qsizetype firstLane = 0;
        qsizetype laneCount = 0;
        QStringList title;
        QList<Lane> lanes;
    };

    // A status would widen the column, and the words name it.
    static QString figure(const ReportCell& cell) { return cell.value ? cell.text : QStringLiteral("–"); }
    QString afterHead() const { return m_runs.size() == 2 ? m_runs[1].tag : QString(); }
    QString beforeHead() const { return m_runs.size() == 2 ? m_runs[0].tag : QString(); }
    double middleOf(qsizetype lane) const { return m_top + (lane + 0.5) * m_laneHeight; }

    void placeColumns()
    {
        const double gap = std::round(0.8 * m_sheet.em());
        double figures = std::max(m_sheet.small().width(beforeHead()), m_sheet.small().width(afterHead()));
        double units = 0;
        double words = m_sheet.small().width(tr("Verdict"));
        for (const ChartRow& entry : m_rows) {
            units = std::max(units, m_sheet.small().width(entry.row.display.symbol));
            for (const ReportCell& cell : entry.row.cells) {
                figures = std::max(figures, m_sheet.body().width(figure(cell)));
                words = std::max(words, wordsStyle(m_sheet, cell).width(cell.words));
            }
        }
        const double content = m_sheet.contentWidth();
        m_figureWidth = std::min(figures, std::round(0.09 * content));
        m_unitWidth = std::min(units, std::round(0.09 * content));
        m_titleWidth = titleColumnWidth(m_sheet, m_rows, 0.28);
        m_beforeRight = m_sheet.left() + m_titleWidth + gap / 2 + m_figureWidth;
        m_chipLeft = m_beforeRight + gap;
        m_afterRight = m_chipLeft + (m_runs.size() > 2 ? 1.5 * m_sheet.em() : 0) + m_figureWidth;
        m_unitLeft = m_afterRight + gap / 2;
        m_plotLeft = std::round(m_unitLeft + m_unitWidth + gap);
        m_wordsLeft = m_sheet.right() - std::min(words, std::round(0.5 * (m_sheet.right() - m_plotLeft)));
        m_plotRight = m_wordsLeft - gap;
    }

    void placeRows()
    {
        for (const ChartRow& entry : m_rows) {
            PlacedRow placed{m_laneCount, 0,
                             m_sheet.body().wrapped(entry.row.title, m_titleWidth - entry.indent(m_sheet))};
            for (qsizetype run = 1; run < m_runs.size(); ++run) {
                const ReportCell& cell = entry.row.cells[run];
                if (!cell.result && !m_runs[run].header.retestOf.isEmpty() && !placed.lanes.isEmpty())
                    continue;
                placed.lanes << Lane{m_laneCount + placed.laneCount, run,
                                     wordsStyle(m_sheet, cell).wrapped(cell.words, m_sheet.right() - m_wordsLeft)};
                placed.laneCount += placed.lanes.last().words.size();
            }
            placed.laneCount = std::max(placed.laneCount, placed.title.size());
            m_laneCount += placed.laneCount;
            m_placed << placed;
        }
    }

    // Symmetric. Nothing is more than 100% slower, so a greater gain runs off the end.
    Scale scale() const
    {
        double reach = 0;
        for (const ChartRow& entry : m_rows) {
            for (const ReportCell& cell : entry.row.cells) {
                const Interval interval = cell.judgement.interval.value_or(Interval{});
                const double settled = isChange(cell.judgement.verdict) ? std::max(-interval.low, interval.high) : 0;
                reach = std::max({reach, std::abs(cell.judgement.change.value_or(0)), settled, cell.judgement.floor});
            }
        }
        constexpr std::array limits{0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.0};
        const double limit = *std::upper_bound(limits.begin(), limits.end() - 1, reach);
        Scale scale{{-limit, limit}};
        for (const double share : {-1.0, -0.5, 0.0, 0.5, 1.0})
            scale.ticks << Tick{share * limit,
                                share == 0 ? QLocale().toString(0) : Wording::signedPercent(share * limit)};
        return scale;
    }

    QList<Plot::Bars> bars() const
    {
        const ChartTheme& theme = m_sheet.theme();
        const QList<double> zeros(m_laneCount);
        QMap<Verdict, Plot::Bars> sets{{Verdict::Slower, {zeros, theme.worse}},
                                       {Verdict::Faster, {zeros, theme.better}},
                                       {Verdict::Unclear, {zeros, translucent(theme.neutral, 0.7)}},
                                       {Verdict::Unchanged, {zeros, theme.neutral}},
                                       {Verdict::None, {zeros, translucent(theme.neutral, 0.45)}}};
        for (qsizetype i = 0; i < m_rows.size(); ++i) {
            for (const Lane& lane : m_placed[i].lanes) {
                const Judgement& judgement = m_rows[i].row.cells[lane.run].judgement;
                if (judgement.change)
                    sets[judgement.verdict].lengths[lane.index] = *judgement.change;
            }
        }
        QList<Plot::Bars> used = sets.values();
        used.removeIf([&](const Plot::Bars& set) { return set.lengths == zeros; });
        return used;
    }

    void drawHeads(const QRectF& strip, const Plot& plot)
    {
        Drawing& over = m_sheet.over();
        const TextStyle& small = m_sheet.small();
        const double em = m_sheet.em();
        const double upper = strip.top() + m_sheet.body().lineHeight() / 2;
        const double lower = upper + m_sheet.body().lineHeight();
        over.text({m_sheet.left() + m_rows.first().indent(m_sheet), lower}, small.elided(tr("Test"), m_titleWidth),
                  small);
        over.text({m_beforeRight, lower}, small.elided(beforeHead(), m_figureWidth + 1), small, Qt::AlignRight);
        over.text({m_afterRight, lower}, small.elided(afterHead(), m_figureWidth + 1), small, Qt::AlignRight);
        over.text({m_wordsLeft, lower}, tr("Verdict"), small);
        if (m_runs.size() == 2) {
            m_sheet.chip({m_beforeRight - 0.85 * em, upper}, 0, 2);
            m_sheet.chip({m_afterRight - 0.85 * em, upper}, 1, 2);
        } else {
            m_sheet.chip({m_beforeRight - 1.1 * em, lower}, 0, m_runs.size());
        }

        const double zero = plot.x(0);
        over.triangle({zero - 0.6 * em, upper}, 0.6 * em, Qt::LeftArrow, m_sheet.theme().worse);
        over.triangle({zero + 0.7 * em, upper}, 0.6 * em, Qt::RightArrow, m_sheet.theme().better);
        over.text({zero - 1.3 * em, upper}, Wording::verdict(Verdict::Slower), small, Qt::AlignRight);
        over.text({zero + 1.4 * em, upper}, Wording::verdict(Verdict::Faster), small);

        const QList<Tick> ticks = scale().ticks;
        over.text({m_plotLeft, lower}, ticks.first().label, small);
        over.text({m_plotRight, lower}, ticks.last().label, small, Qt::AlignRight);
        const bool hasRoom = plot.area().width() > 8 * small.width(ticks.last().label);
        for (const Tick& tick : hasRoom ? ticks.mid(1, 3) : ticks.mid(2, 1))
            over.text({plot.x(tick.at), lower}, tick.label, small, Qt::AlignHCenter);
        over.line({m_sheet.left() - em / 2, strip.bottom() - 1}, {m_sheet.right() + em / 2 - 1, strip.bottom() - 1},
                  m_sheet.theme().grid);
    }

    void drawRow(qsizetype index, const Plot& plot)
    {
        const ReportRow& row = m_rows[index].row;
        const PlacedRow& placed = m_placed[index];
        const TextStyle& body = m_sheet.body();
        const double middle = middleOf(placed.firstLane);
        Drawing& over = m_sheet.over();
        const auto drawFigure = [&](QPointF anchor, const ReportCell& cell) {
            over.text(anchor, body.elided(figure(cell), m_figureWidth + 1), body, Qt::AlignRight);
        };
        m_rows[index].claim(
            m_sheet,
            {m_sheet.left(), middle - m_laneHeight / 2, m_sheet.contentWidth(), placed.laneCount * m_laneHeight},
            index + 1);
        m_rows[index].drawTitle(m_sheet, middle, placed.title, body.lineHeight());
        drawFigure({m_beforeRight, middle}, row.cells.first());
        if (std::ranges::any_of(row.cells, [](const ReportCell& cell) { return cell.value.has_value(); }))
            over.text({m_unitLeft, middle}, m_sheet.small().elided(row.display.symbol, m_unitWidth + 1),
                      m_sheet.small());

        for (const Lane& lane : placed.lanes) {
            const ReportCell& cell = row.cells[lane.run];
            const double y = middleOf(lane.index);
            if (m_runs.size() > 2)
                m_sheet.chip({m_chipLeft, y}, lane.run, m_runs.size());
            drawFigure({m_afterRight, y}, cell);
            over.lines({m_wordsLeft, y}, lane.words, wordsStyle(m_sheet, cell), body.lineHeight());
            drawMarks(cell.judgement, y, plot);
        }
    }

    void drawMarks(const Judgement& judgement, double y, const Plot& plot)
    {
        Drawing& over = m_sheet.over();
        const ChartTheme& theme = m_sheet.theme();
        const double mark = std::round(0.6 * m_sheet.em());
        if (judgement.verdict == Verdict::Broken) {
            over.line({m_plotLeft + 2 * mark, y}, {plot.x(0), y}, QPen(theme.worse, 1, Qt::DotLine));
            over.cross({m_plotLeft + mark, y + 0.5}, mark, theme.worse);
        } else if (judgement.verdict == Verdict::Fixed) {
            const QPointF tip(m_plotRight - 1.2 * mark, y + mark / 2);
            over.line({plot.x(0), y}, {m_plotRight - 2.2 * mark, y}, QPen(theme.better, 1, Qt::DotLine));
            over.polyline({tip + QPointF(-0.45, -0.45) * mark, tip, tip + QPointF(0.8, -1) * mark}, theme.better, 2);
        }
        if (judgement.interval) {
            const double left = plot.x(-judgement.floor);
            m_sheet.under().fill({left, y - m_laneHeight / 2, plot.x(judgement.floor) - left, m_laneHeight},
                                 theme.noiseBand);
            const double low = plot.x(judgement.interval->low);
            const double high = plot.x(judgement.interval->high);
            over.line({low, y - 0.1}, {high, y - 0.1}, theme.text);
            for (const double end : {low, high}) {
                if (end > m_plotLeft && end < m_plotRight)
                    over.line({end, y - 0.1 - 3}, {end, y - 0.1 + 3}, theme.text);
                else if (high > low) // It goes on past the axis.
                    over.triangle({end, y}, 0.75 * mark, end <= m_plotLeft ? Qt::LeftArrow : Qt::RightArrow,
                                  theme.text);
            }
        }
        if (judgement.change.value_or(0) > 1)
            over.triangle({m_plotRight + 0.5 * mark, y}, mark, Qt::RightArrow, theme.verdict(judgement.verdict));
    }

    Sheet& m_sheet;
    const QList<ReportRun>& m_runs;
    const QList<ChartRow>& m_rows;
    QList<PlacedRow> m_placed;
    qsizetype m_laneCount = 0;
    double m_laneHeight;
    double m_top = 0;
    double m_titleWidth = 0;
    double m_figureWidth = 0;
    double m_unitWidth = 0;
    double m_beforeRight = 0;
    double m_chipLeft = 0;
    double m_afterRight = 0;
    double m_unitLeft = 0;
    double m_plotLeft = 0;
    double m_plotRight = 0;
    double m_wordsLeft = 0;
};

} // namespace

double addChangeChart(Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows)
{
    return rows.isEmpty() ? 0 : ChangeChart(sheet, runs, rows).draw();
}

} // namespace clgauge

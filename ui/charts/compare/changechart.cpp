#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/texts.h"

#include <QCoreApplication>

namespace clgauge {
namespace {

// Bars go by the logarithm of the speed, so that a loss and its recovery are equally long, for times and rates alike.
class ChangeChart
{
public:
    ChangeChart(const Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows, ChartDetail detail)
        : m_isBrief(detail == ChartDetail::Brief)
        , m_heads{runs[0].tag, runs[1].tag}
        , m_indent(rows.value(0).indent(sheet))
    {
        placeColumns(sheet, rows);
    }

    void addHeads(Sheet& sheet) const;
    void addRow(Sheet& sheet, const ChartRow& entry, const LineLook& look) const;

private:
    // The logarithm at the end of the axis. Below this, noise would look large.
    static constexpr double leastReach = 0.25;

    // A status would widen the column, and the words name it.
    static QString figure(const ReportRow& row, qsizetype run)
    {
        const ReportCell& cell = row.cells[run];
        return (cell.value && row.hasPace()) || cell.text.isEmpty() ? cell.text : QStringLiteral("–");
    }

    static bool hasFigures(const ReportRow& row) { return row.hasPace() && (row.cells[0].value || row.cells[1].value); }

    QString wordsOf(const ReportRow& row) const
    {
        const ReportCell& cell = row.cells[1];
        if (cell.standing() == Standing::Broken)
            return cell.text;
        if (m_isBrief && cell.standing() == Standing::Fixed)
            return Wording::verdict(Verdict::Fixed);
        if (!m_isBrief || !cell.judgement.change
            || (cell.standing() != Standing::NoVerdict && cell.standing() != Standing::Unclear))
            return cell.words;
        return Wording::movement(*cell.judgement.change, row.unit) + (cell.standing() == Standing::Unclear ? " ?" : "");
    }

    // Of one side of the axis. Only a change that dwarfs all the others runs off its end.
    static double reachOf(const QList<ChartRow>& rows, bool isOfLosses)
    {
        QList<double> sizes(2, leastReach / 4);
        for (const ChartRow& entry : rows) {
            const Judgement& judgement = entry.row->cells[1].judgement;
            if (isOfLosses != (judgement.change < 0 && judgement.verdict != Verdict::Fixed))
                continue;
            const bool hasMark = isChange(judgement.verdict) && !judgement.change;
            sizes << (hasMark ? leastReach
                              : 1.08 * std::abs(std::log1p(std::max(judgement.change.value_or(0), -0.999999))));
        }
        std::ranges::partial_sort(sizes, sizes.begin() + 2, std::greater());
        return std::min(sizes[0], std::max(std::log(4.0), 2 * sizes[1]));
    }

    void placeColumns(const Sheet& sheet, const QList<ChartRow>& rows)
    {
        const double em = sheet.em();
        const double content = sheet.contentWidth();
        const double gap = std::round((m_isBrief ? 0.7 : 1.2) * em);
        double figures = 0;
        const double heads = m_isBrief ? 0 : std::max(sheet.small().width(m_heads[0]), sheet.small().width(m_heads[1]));
        double units = 0;
        double words = sheet.small().width(ChartText::tr("Verdict"));
        for (const ChartRow& entry : rows) {
            const ReportRow& row = *entry.row;
            figures = std::max({figures, sheet.body().width(figure(row, 0)), sheet.body().width(figure(row, 1))});
            units = std::max(units, hasFigures(row) ? sheet.small().width(row.display.symbol) : 0);
            words = std::max(words, wordsStyle(sheet, row.cells[1]).width(wordsOf(row)));
        }
        double worseReach = reachOf(rows, true);
        double betterReach = reachOf(rows, false);
        m_figureWidth = std::max(figures, std::min(heads, std::round(0.12 * content)));
        m_unitWidth = std::min(units, std::round(0.13 * content));
        m_titleWidth = titleColumnWidth(sheet, rows, m_isBrief ? 0.33 : 0.28);
        m_beforeRight = sheet.left() + m_titleWidth + std::round(0.7 * em) + m_figureWidth;
        m_afterRight = m_beforeRight + std::round(1.4 * em) + m_figureWidth;
        const double plotLeft = std::round(m_afterRight + em / 3 + m_unitWidth + gap);
        m_wordsWidth = std::min(words, std::round((m_isBrief ? 0.7 : 0.5) * (sheet.right() - plotLeft)));
        const double plotWidth = std::floor(std::clamp(sheet.right() - m_wordsWidth - gap - plotLeft, 2.0, 44 * em));
        // A card has no room for a side that is empty.
        if (!m_isBrief)
            worseReach = betterReach = std::max(worseReach, betterReach);
        m_plot = {plotLeft, plotLeft + plotWidth};
        m_zero = std::round(plotLeft + plotWidth * worseReach / (worseReach + betterReach));
        m_scale = plotWidth / std::max(worseReach + betterReach, (m_isBrief ? 1 : 2) * leastReach);
        m_wordsLeft = m_plot.high + gap;
    }

    double x(double change) const { return std::clamp(m_zero + std::log1p(change) * m_scale, m_plot.low, m_plot.high); }

    QRectF barRect(const Sheet& sheet, double end, double y) const
    {
        const double thickness = std::round(sheet.em());
        return QRectF(m_zero, std::round(y - thickness / 2), end - m_zero, thickness).normalized();
    }

    void drawStatusMark(Sheet& sheet, Verdict verdict, double y) const
    {
        const QColor color = sheet.theme().verdict(verdict);
        const double mark = sheet.em() / 2;
        const QRectF bar = barRect(sheet, isWorse(verdict) ? m_plot.low : m_plot.high, y);
        const QPointF end(isWorse(verdict) ? bar.left() + 1.3 * mark : bar.right() - 1.3 * mark, bar.center().y());
        sheet.under().fill(bar, translucent(color, 0.2), 2);
        if (isWorse(verdict))
            sheet.over().cross(end, mark, color);
        else
            sheet.over().polyline(
                {end + QPointF(-0.6, 0) * mark, end + QPointF(-0.2, 0.45) * mark, end + QPointF(0.6, -0.5) * mark},
                color, 2);
    }

    void drawBar(Sheet& sheet, const Judgement& judgement, double y) const
    {
        const ChartTheme& theme = sheet.theme();
        const double change = judgement.change.value_or(0);
        const QRectF bar = barRect(sheet, x(change), y);
        const QColor color = isChange(judgement.verdict) ? theme.verdict(judgement.verdict) : theme.neutral;
        if (judgement.interval && !m_isBrief) {
            const double band = x(-judgement.floor);
            sheet.under().fill({band, bar.top() - 2, x(judgement.floor) - band, bar.height() + 4}, theme.noiseBand, 2);
            const double low = x(judgement.interval->low);
            const double high = x(judgement.interval->high);
            sheet.over().fill({low, bar.center().y() - 0.5, high - low, 1}, theme.text);
            for (const double end : {low, high}) {
                if (high - low > 4 && end > m_plot.low && end < m_plot.high)
                    sheet.over().fill({end - 0.5, bar.center().y() - 2.5, 1, 5}, theme.text);
            }
        }
        sheet.under().fill(bar, color, 2);
        if (std::abs(std::log1p(change)) * m_scale > bar.width() + 2) {
            const double size = bar.height() / 2;
            sheet.over().triangle({x(change) + (change < 0 ? size : -size), bar.center().y()}, 1.2 * size,
                                  change < 0 ? Qt::LeftArrow : Qt::RightArrow, theme.background);
        }
    }

    bool m_isBrief;
    QStringList m_heads;
    double m_indent;
    double m_titleWidth = 0;
    double m_figureWidth = 0;
    double m_unitWidth = 0;
    double m_beforeRight = 0;
    double m_afterRight = 0;
    double m_zero = 0;
    Interval m_plot;
    double m_scale = 0; // The length of a bar whose logarithm is 1.
    double m_wordsLeft = 0;
    double m_wordsWidth = 0;
};

void ChangeChart::addHeads(Sheet& sheet) const
{
    if (m_isBrief)
        return;
    Drawing& over = sheet.over();
    const TextStyle& small = sheet.small();
    const double em = sheet.em();
    const QRectF strip = sheet.take(2 * em);
    const double y = strip.center().y() - 1;
    over.text({strip.left() + m_indent, y}, small.elided(ChartText::tr("Test"), m_titleWidth), small);
    over.text({m_beforeRight, y}, small.elided(m_heads[0], m_figureWidth + 1), small, Qt::AlignRight);
    over.text({m_afterRight, y}, small.elided(m_heads[1], m_figureWidth + 1), small, Qt::AlignRight);
    over.text({m_wordsLeft, y}, ChartText::tr("Verdict"), small);
    over.triangle({m_zero - 0.55 * em, y}, 0.6 * em, Qt::LeftArrow, sheet.theme().worse);
    over.triangle({m_zero + 0.55 * em, y}, 0.6 * em, Qt::RightArrow, sheet.theme().better);
    over.text({m_zero - 1.2 * em, y}, small.elided(Wording::verdict(Verdict::Slower), m_zero - m_plot.low + 2 * em),
              small, Qt::AlignRight);
    over.text({m_zero + 1.2 * em, y}, small.elided(Wording::verdict(Verdict::Faster), m_plot.high - m_zero - em / 4),
              small);
}

void ChangeChart::addRow(Sheet& sheet, const ChartRow& entry, const LineLook& look) const
{
    const ReportRow& row = *entry.row;
    const ReportCell& cell = row.cells[1];
    const TextStyle& body = sheet.body();
    const TextStyle& small = sheet.small();
    const TextStyle style =
        wordsStyle(sheet, cell).fitting(wordsOf(row), m_isBrief ? m_wordsWidth : 4 * m_wordsWidth, 0.75 * body.size());
    const double em = sheet.em();
    const double left = sheet.left() + entry.indent(sheet);
    const qsizetype mostLines = m_isBrief ? 1 : 4;
    const QStringList title =
        body.wrapped(entry.titleIn(look), m_titleWidth - entry.indent(sheet), m_isBrief ? 3 : mostLines);
    const QStringList words = style.wrapped(wordsOf(row), m_wordsWidth + 1, mostLines);
    const QStringList explanation = m_isBrief || cell.explanation.isEmpty()
                                        ? QStringList()
                                        : small.wrapped(cell.explanation, m_zero - em - left, 3);
    const double pitch = std::round(1.2 * em);
    const double height = std::round(0.85 * em) + std::max(title.size(), words.size()) * pitch;
    const QRectF strip = sheet.take(height + explanation.size() * pitch);
    const double y = strip.top() + height / 2;

    Drawing& over = sheet.over();
    drawStripe(sheet, strip, look);
    entry.drawTitle(sheet, y, title, look);
    over.lines({left, strip.top() + height + em / 5}, explanation, small, pitch);
    if (hasFigures(row)) {
        over.text({m_beforeRight, y}, figure(row, 0), body.in(small.color()), Qt::AlignRight);
        over.text({m_beforeRight + 0.7 * em, y}, QStringLiteral("→"), small, Qt::AlignHCenter);
        over.text({m_afterRight, y}, figure(row, 1), body, Qt::AlignRight);
        over.text({m_afterRight + em / 3, y}, small.elided(row.display.symbol, m_unitWidth + 1), small);
    }
    over.lines({m_wordsLeft, y - (words.size() - 1) * pitch / 2}, words, style, pitch);
    sheet.under().fill({m_zero - 0.5, strip.top(), 1, strip.height()}, sheet.theme().neutral);
    if (cell.standing() == Standing::Broken || cell.standing() == Standing::Fixed)
        drawStatusMark(sheet, cell.judgement.verdict, y);
    else if (cell.judgement.change && row.hasPace())
        drawBar(sheet, cell.judgement, y);
}

} // namespace

RowChart rowChartOf(const Sheet& sheet, const PairBody& body, const QList<ChartRow>& rows, ChartDetail detail)
{
    const auto chart = std::make_shared<ChangeChart>(sheet, body.runs, rows, detail);
    return {std::bind_front(&ChangeChart::addHeads, chart), std::bind_front(&ChangeChart::addRow, chart)};
}

} // namespace clgauge

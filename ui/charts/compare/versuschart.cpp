#include "ui/charts/compare/versuschart.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/widgets/colors.h"

namespace clgauge {
namespace {

class VersusChart
{
public:
    VersusChart(Sheet& sheet, const QList<ChartRow>& rows, ChartDetail detail)
        : m_sheet(sheet)
        , m_isBrief(detail == ChartDetail::Brief)
        , m_titleWidth(std::max(titleColumnWidth(sheet, rows, 0.3), 8 * sheet.em()))
        , m_pitch(std::round((m_isBrief ? 1.1 : 1.25) * sheet.em()))
    {
        double figures = 0;
        double ratios = 0;
        for (const ChartRow& entry : rows) {
            for (qsizetype run = 0; run < entry.row.cells.size(); ++run) {
                figures = std::max(figures, sheet.small().width(figureOf(entry.row, run)));
                ratios = std::max(ratios, sheet.body().bold().width(entry.row.cells[run].words));
            }
        }
        const double em = sheet.em();
        m_barsLeft = sheet.left() + m_titleWidth + em;
        m_ratioWidth = std::min(ratios, 7 * em) + em;
        m_figureWidth = std::min(figures, 10 * em);
        m_barsWidth = std::clamp(sheet.right() - m_barsLeft - m_figureWidth - m_ratioWidth - em, em, 48 * em);
    }

    double addHeads(const QList<ReportRun>& runs)
    {
        const TextStyle style = m_sheet.body().bold();
        const double top = m_sheet.cursor();
        QPointF next(m_sheet.right(), 0);
        for (qsizetype run = 0; run < runs.size(); ++run) {
            const QString tag = style.elided(runs[run].tag, m_sheet.contentWidth() - 2 * m_sheet.em());
            if (next.x() + style.width(tag) + 1.6 * m_sheet.em() > m_sheet.right())
                next = {m_sheet.left(), m_sheet.take((m_isBrief ? 1.35 : 1.7) * m_sheet.em()).center().y()};
            next.rx() += m_sheet.chip(next, run, runs.size());
            next.rx() += m_sheet.over().text(next, tag, style) + 1.5 * m_sheet.em();
        }
        return m_sheet.take(0.3 * m_sheet.em()).bottom() - top;
    }

    void addRow(const ChartRow& entry, qsizetype index)
    {
        const ReportRow& row = entry.row;
        const TextStyle& small = m_sheet.small();
        const double em = m_sheet.em();
        const double room = m_titleWidth - entry.indent(m_sheet);
        const QStringList title = m_sheet.body().wrapped(row.title, room, row.unit.isTime() ? 1 : 2);
        const QRectF strip = m_sheet.take(row.cells.size() * m_pitch + std::round((m_isBrief ? 0.45 : 0.8) * em));
        const double middle = strip.center().y();
        entry.addStripe(m_sheet, strip, index);
        entry.drawTitle(m_sheet, row.unit.isTime() ? middle - m_pitch / 2 : middle, title);
        if (row.unit.isTime()) {
            m_sheet.over().text({strip.left() + entry.indent(m_sheet), middle + m_pitch / 2},
                                small.elided(Wording::direction(row.unit), room), small);
        }

        const double largest = std::ranges::max(row.cells, {}, &ReportCell::value).value.value_or(0);
        for (qsizetype run = 0; run < row.cells.size(); ++run) {
            const ReportCell& cell = row.cells[run];
            const double y = std::round(middle - row.cells.size() * m_pitch / 2) + (run + 0.5) * m_pitch;
            const double length = cell.value ? std::max(1.5, *cell.value / largest * m_barsWidth) : 0;
            m_sheet.under().fill({m_barsLeft, y - m_pitch / 2 + 1, length, m_pitch - 2}, m_sheet.theme().run(run), 2);
            m_sheet.over().text({m_barsLeft + length + 0.4 * em, y - 0.3},
                                small.elided(figureOf(row, run), m_figureWidth + 1),
                                row.leader == run ? small.in(m_sheet.theme().text) : small);
            if (!cell.words.isEmpty())
                drawRatio(cell.words, run, row.cells.size() == 2 ? middle : y,
                          row.cells.size() == 2 ? 1.7 * em : m_pitch - 1);
        }
        if (!row.leader)
            m_sheet.over().text({ratioLeft() + m_ratioWidth / 2, middle}, QStringLiteral("≈"), small, Qt::AlignHCenter);
    }

private:
    // Each in a unit of its own, since one may be thousands of times the other.
    static QString figureOf(const ReportRow& row, qsizetype run)
    {
        const ReportCell& cell = row.cells[run];
        return cell.value ? oneLine(formatValue(*cell.value, row.unit), 40) : cell.text;
    }

    double ratioLeft() const { return m_barsLeft + m_barsWidth + m_figureWidth + m_sheet.em(); }

    void drawRatio(const QString& ratio, qsizetype run, double y, double height)
    {
        const QColor color = m_sheet.theme().run(run);
        const TextStyle style = m_sheet.body().bold().in(textOn(color));
        const QRectF badge(ratioLeft(), std::round(y - height / 2), m_ratioWidth, std::round(height));
        m_sheet.under().fill(badge, color, 4);
        m_sheet.over().text(badge.center(), style.elided(ratio, m_ratioWidth), style, Qt::AlignHCenter);
    }

    Sheet& m_sheet;
    bool m_isBrief;
    double m_titleWidth;
    double m_pitch;
    double m_barsLeft = 0;
    double m_barsWidth = 0;
    double m_figureWidth = 0;
    double m_ratioWidth = 0;
};

} // namespace

double addVersusChart(Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows, ChartDetail detail)
{
    VersusChart chart(sheet, rows, detail);
    const double heads = chart.addHeads(runs);
    for (qsizetype i = 0; i < rows.size(); ++i)
        chart.addRow(rows[i], i);
    return heads;
}

} // namespace clgauge

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/widgets/colors.h"

namespace clgauge {
namespace {

class CardsChart
{
public:
    CardsChart(const Sheet& sheet, const QList<ReportRun>& runs, const QList<ChartRow>& rows, ChartDetail detail)
        : m_runs(runs)
        , m_isBrief(detail == ChartDetail::Brief)
        , m_titleWidth(std::max(titleColumnWidth(sheet, rows, 0.3), 8 * sheet.em()))
        , m_pitch(std::round((m_isBrief ? 1.1 : 1.25) * sheet.em()))
    {
        double figures = 0;
        double ratios = 0;
        for (const ChartRow& entry : rows) {
            for (qsizetype run = 0; run < entry.row->cells.size(); ++run) {
                figures = std::max(figures, sheet.small().width(figureOf(*entry.row, run)));
                ratios = std::max(ratios, sheet.body().bold().width(entry.row->cells[run].words));
            }
        }
        const double em = sheet.em();
        m_barsLeft = sheet.left() + m_titleWidth + em;
        m_ratioWidth = ratios + em;
        m_figureWidth = figures;
        m_barsWidth = std::clamp(sheet.right() - m_barsLeft - m_figureWidth - m_ratioWidth - em, em, 48 * em);
    }

    void addHeads(Sheet& sheet) const
    {
        const TextStyle style = sheet.body().bold();
        QPointF next(sheet.right(), 0);
        for (qsizetype run = 0; run < m_runs.size(); ++run) {
            const QString tag = style.elided(m_runs[run].tag, sheet.contentWidth() - 2 * sheet.em());
            if (next.x() + style.width(tag) + 1.6 * sheet.em() > sheet.right())
                next = {sheet.left(), sheet.take((m_isBrief ? 1.35 : 1.7) * sheet.em()).center().y()};
            next.rx() += sheet.chip(next, run, m_runs.size());
            next.rx() += sheet.over().text(next, tag, style) + 1.5 * sheet.em();
        }
        sheet.take(0.3 * sheet.em());
    }

    void addRow(Sheet& sheet, const ChartRow& entry, const LineLook& look) const
    {
        const ReportRow& row = *entry.row;
        const TextStyle& small = sheet.small();
        const double em = sheet.em();
        const double room = m_titleWidth - entry.indent(sheet);
        const QStringList title = sheet.body().wrapped(entry.title, room, row.unit.isTime() ? 1 : 2);
        const QRectF strip = sheet.take(row.cells.size() * m_pitch + std::round((m_isBrief ? 0.45 : 0.8) * em));
        const double middle = strip.center().y();
        drawStripe(sheet, strip, look);
        entry.drawTitle(sheet, row.unit.isTime() ? middle - m_pitch / 2 : middle, title, look);
        if (row.unit.isTime()) {
            sheet.over().text({strip.left() + entry.indent(sheet), middle + m_pitch / 2},
                              small.elided(Wording::direction(row.unit), room), small);
        }

        const double largest = std::ranges::max(row.cells, {}, &ReportCell::value).value.value_or(0);
        for (qsizetype run = 0; run < row.cells.size(); ++run) {
            const ReportCell& cell = row.cells[run];
            const double y = std::round(middle - row.cells.size() * m_pitch / 2) + (run + 0.5) * m_pitch;
            const double length = cell.value ? std::max(1.5, *cell.value / largest * m_barsWidth) : 0;
            sheet.under().fill({m_barsLeft, y - m_pitch / 2 + 1, length, m_pitch - 2}, sheet.theme().run(run), 2);
            sheet.over().text({m_barsLeft + length + 0.4 * em, y - 0.3}, figureOf(row, run),
                              row.leader == run ? small.in(sheet.theme().text) : small);
            if (!cell.words.isEmpty())
                drawRatio(sheet, cell.words, run, middle, 1.7 * em);
        }
        if (!row.leader)
            sheet.over().text({ratioLeft(sheet) + m_ratioWidth / 2, middle}, QStringLiteral("≈"), small,
                              Qt::AlignHCenter);
    }

private:
    // Each in a unit of its own, since one may be thousands of times the other.
    static QString figureOf(const ReportRow& row, qsizetype run)
    {
        const ReportCell& cell = row.cells[run];
        return cell.value ? oneLine(formatValue(*cell.value, row.unit), 40) : cell.text;
    }

    double ratioLeft(const Sheet& sheet) const { return m_barsLeft + m_barsWidth + m_figureWidth + sheet.em(); }

    void drawRatio(Sheet& sheet, const QString& ratio, qsizetype run, double y, double height) const
    {
        const QColor color = sheet.theme().run(run);
        const TextStyle style = sheet.body().bold().in(textOn(color));
        const QRectF badge(ratioLeft(sheet), std::round(y - height / 2), m_ratioWidth, std::round(height));
        sheet.under().fill(badge, color, 4);
        sheet.over().text(badge.center(), ratio, style, Qt::AlignHCenter);
    }

    QList<ReportRun> m_runs;
    bool m_isBrief;
    double m_titleWidth;
    double m_pitch;
    double m_barsLeft = 0;
    double m_barsWidth = 0;
    double m_figureWidth = 0;
    double m_ratioWidth = 0;
};

} // namespace

RowChart rowChartOf(const Sheet& sheet, const CardsBody& body, const QList<ChartRow>& rows, ChartDetail detail)
{
    const auto chart = std::make_shared<CardsChart>(sheet, body.runs, rows, detail);
    return {std::bind_front(&CardsChart::addHeads, chart), std::bind_front(&CardsChart::addRow, chart)};
}

} // namespace clgauge

#include "ui/charts/result/resultrows.h"

#include "core/analysis/families.h"
#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/texts.h"
#include "ui/widgets/look.h"

namespace clgauge {
namespace {

class ResultRows
{
public:
    ResultRows(const Sheet& sheet, const QList<Row>& rows, QHash<QString, ResultBar> bars)
        : m_bars(std::move(bars))
    {
        const double em = sheet.em();
        double titles = 8 * em;
        for (const Row& row : rows)
            titles = std::max(titles, sheet.body().width(row->title));
        m_titleWidth = std::min(titles, 0.28 * sheet.contentWidth());
        m_numberRight = sheet.left() + m_titleWidth + 4.6 * em;
        m_barLeft = m_numberRight + 5.6 * em;
        // Pictures have no room for the widths beside the bars.
        const bool isWide = sheet.right() - m_barLeft > 34 * em;
        m_asideLeft = sheet.right() - (isWide ? std::max(24 * em, (sheet.right() - m_barLeft) * 0.55) : 0);
        m_barRight = m_asideLeft - (isWide ? 5 : 3.6) * em;
    }

    void addKey(Sheet& sheet) const
    {
        sheet.take(0.6 * sheet.em());
        const bool hasPeaks = std::ranges::any_of(m_bars, &ResultBar::isOfOwnPeak);
        const bool hasOthers = !std::ranges::all_of(m_bars, &ResultBar::isOfOwnPeak);
        sheet.paragraph(
            joined({hasPeaks ? ChartText::tr("A blue bar is the share of the theoretical peak.") : QString(),
                    hasOthers ? ChartText::tr("A grey bar only compares a test with its neighbours.") : QString()},
                   " "),
            sheet.small());
    }

    void addFamily(Sheet& sheet, const ReportRow& row, const QList<Row>& rows) const
    {
        const ReportCell& cell = row.cells.first();
        const TextStyle& body = sheet.body();
        const TextStyle& small = sheet.small();
        const double em = sheet.em();
        const QStringList title = body.wrapped(cell.value ? row.title : row.familyTitle, m_titleWidth);
        const QRectF strip = sheet.take(0.45 * em + title.size() * body.lineHeight());
        const double y = strip.top() + 0.22 * em + body.lineHeight() / 2;
        Drawing& over = sheet.over();
        over.lines({strip.left(), y}, title, cell.value || cell.hasFailed() ? body : body.in(small.color()),
                   body.lineHeight());

        if (!cell.value) {
            const TextStyle style = (cell.hasFailed() ? body.bold() : body)
                                        .in(sheet.theme().status(cell.status.value_or(Status::Cancelled)));
            const double left = m_numberRight - 3 * em;
            const double end = left + over.text({left, y}, cell.text, style) + em;
            drawRemark(sheet, joined({cell.note, cell.explanation == cell.note ? QString() : cell.explanation}, " "),
                       {end, y});
        } else {
            over.text({m_numberRight, y}, cell.text,
                      body.bold().fitting(cell.text, 4.4 * em + m_titleWidth - body.width(title.first())),
                      Qt::AlignRight);
            over.text({m_numberRight + 0.4 * em, y + 0.5},
                      small.elided(row.display.symbol, (row.hasPace() ? 5.2 : 12) * em), small);
            drawShare(sheet, row, y);
            const bool isAside = m_asideLeft < sheet.right();
            if (rows.size() > 1 && !isAside)
                sheet.take(small.lineHeight());
            if (rows.size() > 1)
                drawWidths(sheet, rows, row, isAside ? QPointF(m_asideLeft, y) : QPointF(m_barLeft, y + 1.3 * em));
            else if (isAside)
                drawRemark(sheet, row.description, {m_asideLeft, y});
        }
    }

private:
    void drawRemark(Sheet& sheet, const QString& text, QPointF start) const
    {
        const TextStyle& small = sheet.small();
        sheet.over().text(start, small.wrapped(text, sheet.right() - start.x(), 1).first(), small);
    }

    void drawShare(Sheet& sheet, const ReportRow& row, double y) const
    {
        const ChartTheme& theme = sheet.theme();
        if (const auto bar = m_bars.constFind(row.id); bar != m_bars.cend()) {
            const QRectF track(m_barLeft, std::round(y - 4), m_barRight - m_barLeft, 8);
            if (bar->isOfOwnPeak)
                drawBar(sheet, track, bar->length, theme.accent);
            else
                sheet.under().fill({track.topLeft(), QSizeF(std::max(3.0, bar->length * track.width()), 8)},
                                   translucent(theme.neutral, 0.6), 4);
        }
        if (const auto& peak = row.cells.first().peak) {
            sheet.over().text({m_barRight + 3.6 * sheet.em(), y}, Wording::percent(peak->share),
                              sheet.small().bold().in(theme.accent), Qt::AlignRight);
        }
    }

    void drawWidths(Sheet& sheet, const QList<Row>& rows, const ReportRow& best, QPointF start) const
    {
        const double em = sheet.em();
        const double pitch = std::min((sheet.right() - start.x()) / rows.size(), 5.6 * em);
        const TextStyle& small = sheet.small();
        for (const Row& each : rows) {
            const ReportRow& row = *each;
            const ReportCell& cell = row.cells.first();
            const QString width = small.elided(Catalog::variantTitle(row.id), pitch);
            const double used = sheet.over().text(start, width, small.in(sheet.theme().neutral)) + 0.25 * em;
            QString figure = glyphOf(cell.hasFailed() ? Sign::Failed : Sign::NoValue);
            if (cell.value)
                figure = best.display.number(*cell.value);
            sheet.over().text(start + QPointF(used, 0), figure,
                              small.fitting(figure, pitch - used - 1)
                                  .in(sheet.theme().status(cell.status.value_or(Status::Cancelled))));
            sheet.addRegion({row.id,
                             {start - QPointF(0, em), QSizeF(pitch, 2 * em)},
                             dotted({row.title, row.figure(0), cell.note})});
            start.rx() += pitch;
        }
    }

    QHash<QString, ResultBar> m_bars;
    double m_titleWidth = 0;
    double m_numberRight = 0;
    double m_barLeft = 0;
    double m_barRight = 0;
    double m_asideLeft = 0; // Of the widths or the description.
};

} // namespace

QList<Line> resultLines(const Sheet& sheet, const RunBody& body)
{
    QList<Row> rows;
    for (const RowGroup& group : body.groupsButSweeps())
        rows << group.row;
    const auto painter = std::make_shared<ResultRows>(sheet, rows, body.overview.bars);
    QList<Line> lines;
    QString section;
    for (const Fold& fold : foldByBestWidths(linesOf(rows))) {
        const Row best = rows[fold.shown.first()];
        QList<Row> widths;
        QStringList spoken;
        for (const qsizetype member : fold.members) {
            widths << rows[member];
            spoken << dotted({rows[member]->title, rows[member]->figure(0), rows[member]->cells.first().note});
        }
        if (const QString own = sectionOf(best->id); std::exchange(section, own) != own) {
            const QString remark = best->unit.isTime() ? Wording::direction(best->unit) : QString();
            lines << plainLine([=](Sheet& onto) { addSectionTitle(onto, own, remark); }, dotted({own, remark}));
        }
        lines << Line{best->id, spoken.join(u"; "),
                      [=](Sheet& onto, const LineLook&) { painter->addFamily(onto, *best, widths); },
                      joined({best->description, best->cells.first().note}, "\n")};
    }
    if (!lines.isEmpty())
        lines << plainLine(std::bind_front(&ResultRows::addKey, painter));
    return lines;
}

void addSectionTitle(Sheet& sheet, const QString& title, const QString& remark)
{
    const TextStyle style = sheet.body().bold().scaled(look::leadType);
    const QRectF strip = sheet.take(3.1 * sheet.em());
    const double y = strip.bottom() - 1.25 * sheet.em();
    const double used = sheet.over().text({strip.left(), y}, style.elided(title, strip.width()), style) + sheet.em();
    sheet.over().text({strip.left() + used, y + 1}, sheet.small().elided(remark, strip.width() - used), sheet.small());
    sheet.under().line(strip.bottomLeft() - QPointF(0, 4), strip.bottomRight() - QPointF(1, 4), sheet.theme().grid);
}

} // namespace clgauge

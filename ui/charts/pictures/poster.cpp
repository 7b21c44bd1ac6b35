#include "ui/charts/pictures/poster.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/pictures/banner.h"
#include "ui/charts/texts.h"

namespace clgauge {

std::unique_ptr<Sheet> Poster::blankSheet(const ChartTheme& theme, int pixels)
{
    // Narrower pictures are scaled down, and very wide ones up, rather than laid out anew.
    return std::make_unique<Sheet>(theme, std::clamp(pixels / 2, PictureOptions::defaultWidth / 2, 1000), 18);
}

Poster::Poster(Sheet& sheet, const Heading& heading, const PictureOptions& options)
    : m_sheet(sheet)
    , m_heading(heading)
    , m_options(options)
{
}

QStringList Poster::someOf(const QStringList& lines, qsizetype most) const
{
    return isTight() ? Wording::abridged(lines, most, 300) : lines;
}

void Poster::addBannerWith(QStringList byline)
{
    const qsizetype mostLines = isTight() ? 2 : 12;
    const QString title = oneLine(m_options.title);
    byline.prepend(title.isEmpty() ? QString() : m_heading.title);
    byline.removeDuplicates();
    addBanner(m_sheet, title.isEmpty() ? m_heading.title : title, dotted(byline), mostLines);
    gap(1);
}

void Poster::addTitle()
{
    addBannerWith({m_heading.subtitle});
}

void Poster::addTitleAndRuns(const QList<ReportRun>& runs, RunMarks marks)
{
    const TextStyle& body = m_sheet.body();
    const TextStyle& small = m_sheet.small();
    // A version such as "3.1" does not say whose driver it is.
    QStringList platforms;
    double tagWidth = 0;
    double nameWidth = 0;
    double detailsWidth = 0;
    for (const ReportRun& run : runs) {
        platforms << oneLine(run.header.device.platform, 60);
        tagWidth = std::max(tagWidth, marks.hasTag ? body.width(run.tag) + 0.7 * m_sheet.em() : 0);
        nameWidth = std::max(nameWidth, body.bold().width(run.name) + m_sheet.em());
        detailsWidth = std::max(detailsWidth, small.width(run.details));
    }
    addBannerWith(platforms);
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const ReportRun& run = runs[i];
        const QPointF start(m_sheet.left(), m_sheet.cursor() + body.lineHeight() / 2);
        const double chipWidth = marks.hasColor ? m_sheet.chip(start, i, runs.size()) : 0;
        const double indent = chipWidth + tagWidth;
        if (marks.hasTag)
            m_sheet.over().text(start + QPointF(chipWidth, 0), run.tag, body);
        const bool isOneLine = isTight() && runs.size() > 2;
        m_sheet.paragraph(isOneLine ? body.bold().elided(run.name, m_sheet.contentWidth() - indent) : run.name,
                          body.bold(), indent);
        const double used = indent + nameWidth + detailsWidth;
        if (used <= m_sheet.contentWidth())
            m_sheet.over().text(start + QPointF(indent + nameWidth, 0), run.details, small);
        else if (!isOneLine)
            m_sheet.paragraph(run.details, small, indent);
        if (runs.size() > 2)
            drawTally(run.counts, start + QPointF(used + m_sheet.em(), 0));
        gap(0.15);
    }
}

// It draws "✕ 1  ▼ 3  ▲ 12", each in its column, if there is room.
void Poster::drawTally(const QList<StandingCount>& counts, QPointF start)
{
    const double pitch = 3 * m_sheet.em();
    for (const StandingCount& count : counts) {
        if (isChange(count.verdict()) && start.x() + 4 * pitch <= m_sheet.right()) {
            m_sheet.over().text(start + QPointF(qToUnderlying(count.standing) * pitch, 0), count.tally(),
                                m_sheet.small().bold().in(m_sheet.theme().verdict(count.verdict())));
        }
    }
}

void Poster::addFindings(const QStringList& leads, const QList<StandingCount>& counts)
{
    gap(0.6);
    addBadges(m_sheet, counts);
    for (const QString& line : someOf(leads, 3))
        m_sheet.paragraph(line, m_sheet.body().scaled(1.1).bold());
    gap(0.15);
    for (const QString& line : (isTight() ? QStringList{m_heading.alsoChangedInBrief} : m_heading.alsoChanged)
                                   + QStringList{m_heading.methodNote})
        m_sheet.paragraph(line, m_sheet.body().in(m_sheet.theme().mutedText));
    if (!m_heading.warnings.isEmpty()) {
        gap(0.6);
        const double top = m_sheet.cursor();
        gap(0.35);
        for (const QString& warning : someOf(m_heading.warnings, 3))
            m_sheet.paragraph(warning, m_sheet.body(), 0.4 * m_sheet.em());
        gap(0.35);
        const QRectF box(m_sheet.left() - m_sheet.em() / 2, top, m_sheet.contentWidth() + m_sheet.em(),
                         m_sheet.cursor() - top);
        m_sheet.under().fill(box, m_sheet.theme().warningBackground);
        m_sheet.under().fill({box.topLeft(), QSizeF(3, box.height())}, m_sheet.theme().warning);
    }
    gap(0.9);
}

void Poster::addFoot(const QStringList& keys)
{
    gap(0.2);
    const double y = m_sheet.take(0.7 * m_sheet.em()).top();
    m_sheet.over().line({m_sheet.left(), y}, {m_sheet.right(), y}, m_sheet.theme().grid);
    for (const QString& line : keys + someOf(m_heading.system, 2))
        m_sheet.paragraph(line, m_sheet.small());
    m_sheet.paragraph(ChartText::tr("Made with %1, a GPU benchmark.").arg(Wording::tool(Tool::clgauge())),
                      m_sheet.small());
    gap(1.1);
}

} // namespace clgauge

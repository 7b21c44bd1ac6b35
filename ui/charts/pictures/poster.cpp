#include "ui/charts/pictures/poster.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/valuescharts.h"
#include "ui/charts/pictures/banner.h"
#include "ui/charts/pictures/historypictures.h"
#include "ui/charts/pictures/runpictures.h"
#include "ui/charts/sweepchart.h"

namespace clgauge {
namespace {

class Poster
{
    Q_DECLARE_TR_FUNCTIONS(Poster)

public:
    Poster(Sheet& sheet, const Report& report, const PictureOptions& options)
        : m_sheet(sheet)
        , m_report(narrowed(report, options.rows))
        , m_options(options)
    {
    }

    void draw()
    {
        drawTitle();
        drawRuns();
        drawFindings();
        gap(0.9);
        if (m_report.history || m_report.heatMap)
            addHistoryInFull(m_sheet, m_report);
        else if (m_report.isComparison())
            drawCharts();
        else
            addRunInFull(m_sheet, m_report);
        drawFoot();
        gap(1.1);
        m_sheet.finish();
    }

private:
    void gap(double ems) { m_sheet.take(ems * m_sheet.em()); }

    void drawTitle()
    {
        const QString title = oneLine(m_options.title);
        // A version such as "3.1" does not say whose driver it is.
        QStringList subtitle{title.isEmpty() ? QString() : m_report.title};
        for (const ReportRun& run : std::as_const(m_report.runs))
            subtitle << oneLine(run.header.device.platform, 60);
        subtitle << (m_report.runs.isEmpty() ? m_report.subtitle : QString());
        subtitle.removeDuplicates();
        constexpr qsizetype mostLines = 12;
        addBanner(m_sheet, title.isEmpty() ? m_report.title : title, dotted(subtitle), mostLines);
        gap(1);
    }

    bool usesRunColors() const
    {
        return m_report.isComparison()
               && (m_report.isVersus || m_options.chart == ChartKind::Values || !m_report.sweeps.isEmpty());
    }

    void drawRuns()
    {
        const TextStyle& body = m_sheet.body();
        const TextStyle& small = m_sheet.small();
        const qsizetype count = m_report.runs.size();
        // Other tags would repeat the names.
        const bool showsTags = count == 2 && !m_report.isVersus;
        double tagWidth = 0;
        double nameWidth = 0;
        double detailsWidth = 0;
        for (const ReportRun& run : std::as_const(m_report.runs)) {
            tagWidth = std::max(tagWidth, showsTags ? body.width(run.tag) + 0.7 * m_sheet.em() : 0);
            nameWidth = std::max(nameWidth, body.bold().width(run.name) + m_sheet.em());
            detailsWidth = std::max(detailsWidth, small.width(run.details));
        }
        for (qsizetype i = 0; i < count; ++i) {
            const ReportRun& run = m_report.runs[i];
            const QPointF start(m_sheet.left(), m_sheet.cursor() + body.lineHeight() / 2);
            const double chipWidth = usesRunColors() ? m_sheet.chip(start, i, count) : 0;
            const double indent = chipWidth + tagWidth;
            if (showsTags)
                m_sheet.over().text(start + QPointF(chipWidth, 0), run.tag, body);
            m_sheet.paragraph(run.name, body.bold(), indent);
            const double used = indent + nameWidth + detailsWidth;
            if (used <= m_sheet.contentWidth())
                m_sheet.over().text(start + QPointF(indent + nameWidth, 0), run.details, small);
            else
                m_sheet.paragraph(run.details, small, indent);
            if (count > 2)
                drawTally(run.counts, start + QPointF(used + m_sheet.em(), 0));
            gap(0.15);
        }
    }

    // "✕ 1  ▼ 3  ▲ 12", each in its column, if there is room.
    void drawTally(const QList<OutcomeCount>& counts, QPointF start)
    {
        const double pitch = 3 * m_sheet.em();
        for (const OutcomeCount& count : counts) {
            if (isChange(count.verdict()) && start.x() + 4 * pitch <= m_sheet.right()) {
                m_sheet.over().text(start + QPointF(qToUnderlying(count.outcome) * pitch, 0), count.tally(),
                                    m_sheet.small().bold().in(m_sheet.theme().verdict(count.verdict())));
            }
        }
    }

    void drawFindings()
    {
        gap(0.6);
        addBadges(m_sheet, m_report.counts);
        for (const QString& line : m_report.counts.isEmpty() && !m_report.overview ? m_report.summary : m_report.causes)
            m_sheet.paragraph(line, m_sheet.body().scaled(1.1).bold());
        gap(0.15);
        for (const QString& line : m_report.alsoChanged + QStringList{m_report.methodNote})
            m_sheet.paragraph(line, m_sheet.body().in(m_sheet.theme().mutedText));
        if (m_report.warnings.isEmpty())
            return;

        gap(0.6);
        const double top = m_sheet.cursor();
        gap(0.35);
        for (const QString& warning : std::as_const(m_report.warnings))
            m_sheet.paragraph(warning, m_sheet.body(), 0.4 * m_sheet.em());
        gap(0.35);
        const QRectF box(m_sheet.left() - m_sheet.em() / 2, top, m_sheet.contentWidth() + m_sheet.em(),
                         m_sheet.cursor() - top);
        m_sheet.under().fill(box, m_sheet.theme().warningBackground);
        m_sheet.under().fill({box.topLeft(), QSizeF(3, box.height())}, m_sheet.theme().warning);
    }

    void drawCharts()
    {
        const bool showsChange = m_options.chart == ChartKind::Change;
        if (!showsChange)
            std::ranges::sort(m_report.rows, {}, &ReportRow::position);
        if (showsChange) {
            addComparisonChart(m_sheet, m_report, ChartRow::plain(m_report.rows));
            gap(0.5);
        } else {
            addValuesCharts(m_sheet, ChartRow::plain(m_report.rows));
        }
        m_sheet.paragraph(m_report.leftOut, m_sheet.body().in(m_sheet.theme().mutedText));
        gap(0.4);
        for (const ReportSweep& sweep : std::as_const(m_report.sweeps))
            addSweepChart(m_sheet, sweep);
    }

    QString keyToChanges() const
    {
        if (!m_report.isComparison() || m_options.chart != ChartKind::Change || m_report.rows.isEmpty())
            return {};
        if (m_report.isVersus)
            return tr("Each row has a scale of its own. A ratio is against the slowest in its row.");
        if (m_report.runs.size() > 2)
            return tr("Each run is compared with %1. ▲ better, ▼ worse, ✕ failed, ? unclear, · unchanged.")
                .arg(m_report.runs.first().tag);
        QStringList sentences{tr("Right is better, for times too.")};
        const auto hasInterval = [](const ReportRow& row) {
            return std::ranges::any_of(row.cells,
                                       [](const ReportCell& cell) { return cell.judgement.interval.has_value(); });
        };
        if (std::ranges::any_of(m_report.rows, hasInterval))
            sentences << tr("Whiskers: %1 confidence interval. Grey band: too small to count.")
                             .arg(Wording::percent(confidence));
        return sentences.join(u' ');
    }

    void drawFoot()
    {
        gap(0.2);
        const double y = m_sheet.take(0.7 * m_sheet.em()).top();
        m_sheet.over().line({m_sheet.left(), y}, {m_sheet.right(), y}, m_sheet.theme().grid);
        for (const QString& line : QStringList{keyToChanges()} + m_report.system)
            m_sheet.paragraph(line, m_sheet.small());
        m_sheet.paragraph(tr("Made with %1, a GPU benchmark.").arg(Wording::tool(Tool::clgauge())), m_sheet.small());
    }

    Sheet& m_sheet;
    Report m_report;
    const PictureOptions& m_options;
};

} // namespace

std::unique_ptr<Sheet> layOutPoster(const Report& report, const PictureOptions& options)
{
    // Narrower pictures are scaled down, and very wide ones up, rather than laid out anew.
    const double width = std::clamp(options.width / 2, PictureOptions::defaultWidth / 2, 1000);
    auto sheet = std::make_unique<Sheet>(options.dark ? ChartTheme::dark() : ChartTheme::light(), width, 18);
    Poster(*sheet, report, options).draw();
    return sheet;
}

} // namespace clgauge

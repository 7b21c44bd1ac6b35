#include "ui/charts/compare/reportview.h"

#include "core/model/text.h"
#include "core/report/rowchoice.h"
#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/rankingchart.h"
#include "ui/charts/result/resultrows.h"
#include "ui/charts/sweepchart.h"
#include "ui/charts/texts.h"

#include <QKeyEvent>

namespace clgauge {
namespace {

constexpr ChartDetail opening = ChartDetail::Opening;

Outline valuesOutline(const Results& results, QList<RowGroup> unshared = {})
{
    QList<RowGroup> charted;
    for (const RowGroup& group : results.groupsButSweeps())
        (deservesChart(*group.row) ? charted : unshared) << group;
    const Means means = Means::of(results);
    QStringList spoken{means.title};
    for (const QStringList& row : means.table().rows)
        spoken << row.join(u' ');
    QList<Line> lines{gapLine(0.8), plainLine([means](Sheet& sheet) { addMeans(sheet, means); },
                                              joined(spoken << means.failures << means.leftOut, "; "))};
    lines << rankingLines(results, charted) << sweepLines(results.sweeps());
    if (!unshared.isEmpty()) {
        lines << foldLine("fold unshared",
                          ChartText::tr("%n test(s) with no speeds to compare", nullptr, unshared.size()),
                          rankingLines(results, unshared));
    }
    return {.lines = lines};
}

// A sweep that has a row is chosen by that, and not by its curves.
QList<Line> rowsAndCurves(const RowChart& chart, const Results& results, const QList<RowGroup>& groups)
{
    QList<Line> curves = sweepLines(Results{.groups = groups}.sweeps());
    for (Line& curve : curves)
        curve.id.clear();
    return chart.linesOf(results.runs, groups, opening) + curves;
}

Outline changeOutline(const Sheet& sheet, const std::derived_from<Comparison> auto& body)
{
    const RowChart chart = rowChartOf(sheet, body, ChartRow::allOf(body.groups, opening), opening);
    QList<RowGroup> news;
    QMap<Standing, QList<RowGroup>> quiet;
    for (const RowGroup& group : body.groups)
        (group.row->isQuiet() ? quiet[group.row->standing()] : news) << group;
    // A fold with nothing above it would leave the page empty.
    if (news.isEmpty() && !quiet.isEmpty())
        news = quiet.take(quiet.firstKey());
    QList<Line> lines = rowsAndCurves(chart, body, news);
    qsizetype afterRows = news.size();
    for (const auto& [standing, groups] : quiet.asKeyValueRange()) {
        // No test's id has a space.
        const QString id = QStringLiteral("fold %1").arg(qToUnderlying(standing));
        const QString title = StandingCount{standing, static_cast<int>(groups.size())}.words();
        lines.insert(afterRows++, foldLine(id, title, rowsAndCurves(chart, body, groups)));
    }
    return {chart.addHead, lines << gapLine(0.5)};
}

Outline outlineOf(const Sheet& sheet, const std::derived_from<Comparison> auto& body, ChartKind kind)
{
    return kind == ChartKind::Values ? valuesOutline(body) : changeOutline(sheet, body);
}

Outline outlineOf(const Sheet& sheet, const CardsBody& body, ChartKind kind)
{
    if (kind == ChartKind::Values || body.runs.size() > 2)
        return valuesOutline(body, body.unshared);
    const QList<RowGroup> groups = body.groupsButSweeps();
    const RowChart chart = rowChartOf(sheet, body, ChartRow::allOf(groups, opening), opening);
    return {chart.addHead, chart.linesOf(body.runs, groups, opening) << gapLine(0.5) << sweepLines(body.sweeps())};
}

Outline outlineOf(const Sheet& sheet, RunBody body, ChartKind /*kind*/)
{
    narrow(body, {RowChoice::All});
    return {.lines = resultLines(sheet, body) + sweepLines(body.sweeps())};
}

} // namespace

ReportView::ReportView(QWidget* parent)
    : LineView(parent)
{
    setAccessibleName(tr("Chart of the results"));
    setSelectionMode(ExtendedSelection);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!isFold(index))
            emit detailRequested();
    });
}

void ReportView::setReport(const Report& report, ChartKind kind)
{
    setOutline([report, kind](const Sheet& sheet) {
        return std::visit(
            [&]<typename Body>(const Body& body) {
                if constexpr (std::derived_from<Body, Results>)
                    return outlineOf(sheet, body, kind);
                else
                    return Outline();
            },
            report.body);
    });
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        LineView::keyPressEvent(event);
    else if (isFold(currentIndex()))
        setExpanded(currentIndex(), !isExpanded(currentIndex()));
    else
        emit detailRequested();
}

} // namespace clgauge

#include "ui/charts/compare/reportview.h"

#include "ui/charts/compare/comparisonchart.h"
#include "ui/charts/compare/valuescharts.h"
#include "ui/charts/sweepchart.h"

#include <QKeyEvent>

namespace clgauge {
namespace {

constexpr ChartDetail opening = ChartDetail::Opening;

Outline valuesOutline(const Sheet& sheet, const Results& results)
{
    return {.lines = QList{gapLine(0.8)} + valuesLines(sheet, results, opening) + sweepLines(results.sweeps())};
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

Outline changeOutline(const Sheet& sheet, const CardsBody& body)
{
    const QList<RowGroup> groups = body.groupsButSweeps();
    const RowChart chart = rowChartOf(sheet, body, ChartRow::allOf(groups, opening), opening);
    return {chart.addHead, chart.linesOf(body.runs, groups, opening) << gapLine(0.5) << sweepLines(body.sweeps())};
}

Outline changeOutline(const Sheet& sheet, const RunBody& body)
{
    return valuesOutline(sheet, body);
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
                    return kind == ChartKind::Values ? valuesOutline(sheet, body) : changeOutline(sheet, body);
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

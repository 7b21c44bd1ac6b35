#include "ui/charts/compare/comparisonchart.h"

#include "ui/charts/matrixchart.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"

namespace clgauge {

RowChart rowChartOf(const Sheet& sheet, const SeriesBody& body, const QList<ChartRow>& rows, ChartDetail detail)
{
    const bool hasRoomForFigures = body.runs.size() * 9.5 * sheet.em() <= 0.7 * sheet.contentWidth();
    const auto matrixOf = [runs = body.runs, hasRoomForFigures](const QList<ChartRow>& some) {
        QList<RowGroup> groups;
        for (const ChartRow& entry : some)
            groups.append({entry.row, entry.title});
        return Matrix::of(runs, groups, hasRoomForFigures);
    };
    const auto chart = std::make_shared<MatrixChart>(sheet, matrixOf(rows), rows.value(0).indent(sheet));
    if (detail == ChartDetail::Brief)
        chart->setRowHeight(2 * sheet.em());
    const auto addRow = [=](Sheet& own, const ChartRow& entry, const LineLook& look) {
        const MatrixRow row = matrixOf({{entry.row, entry.titleIn(look)}}).rows.first();
        drawHandle(own, chart->addRow(own, row, entry.indent(own)).center().y(), look);
    };
    return {[chart](Sheet& own) { chart->addHeads(own); }, addRow};
}

void addBadges(Sheet& sheet, const QList<StandingCount>& counts)
{
    const double height = 2 * sheet.em();
    const double padding = std::round(0.6 * sheet.em());
    double whole = -look::tightGap;
    for (const StandingCount& count : counts)
        whole += sheet.body().bold().width(count.badge()) + 2 * padding + look::tightGap;
    const bool isTight = whole > sheet.contentWidth();
    const TextStyle& type = isTight ? sheet.small() : sheet.body();

    QRectF badge;
    for (const StandingCount& count : counts) {
        const QColor color = sheet.theme().verdict(count.verdict());
        const bool isFilled = isChange(count.verdict());
        const TextStyle style = isFilled ? type.bold().in(textOn(color)) : type.in(color);
        const QString text = isTight ? count.words() : count.badge();
        const double width = style.width(text) + (isTight ? 1.5 : 2) * padding;
        const bool fits = !badge.isNull() && badge.right() + look::tightGap + width <= sheet.right();
        const QPointF corner =
            fits ? badge.topRight() + QPointF(look::tightGap, 0) : sheet.take(height + look::tightGap).topLeft();
        badge = {corner, QSizeF(width, height)};
        sheet.under().fill(badge, isFilled ? color : translucent(color, 0.13), look::radius);
        sheet.over().text(badge.center(), text, style, Qt::AlignHCenter);
    }
}

} // namespace clgauge

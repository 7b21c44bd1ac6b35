#include "ui/charts/compare/chartrow.h"

#include "core/model/text.h"

namespace clgauge {

double ChartRow::indent(const Sheet& sheet) const
{
    if (kind == Plain)
        return 0;
    return std::round(sheet.em() * (kind == Child ? 2.2 : 1.2));
}

void ChartRow::drawTitle(Sheet& sheet, double middle, const QStringList& lines, double pitch) const
{
    if (kind == Closed || kind == Open) {
        sheet.over().triangle({sheet.left() + 0.35 * sheet.em(), middle}, 0.6 * sheet.em(),
                              kind == Open ? Qt::DownArrow : Qt::RightArrow, sheet.theme().mutedText);
    }
    sheet.over().lines({sheet.left() + indent(sheet), middle}, lines, sheet.body(), pitch);
}

void ChartRow::claim(Sheet& sheet, const QRectF& strip, qsizetype index) const
{
    const QRectF rect = strip.adjusted(-sheet.em() / 2, 0, sheet.em() / 2, 0);
    if (index % 2 == 0)
        sheet.under().fill(rect, sheet.theme().stripe, 3);
    QStringList hints{row.description};
    for (const ReportCell& cell : row.cells)
        hints << cell.note << cell.remark;
    hints.removeDuplicates();
    sheet.addRegion({row.id, rect, joined(hints, "\n")});
}

double titleColumnWidth(const Sheet& sheet, const QList<ChartRow>& rows, double maxShare)
{
    double width = 0;
    for (const ChartRow& row : rows)
        width = std::max(width, row.indent(sheet) + sheet.body().width(row.row.title));
    return std::min(width, std::round(maxShare * sheet.contentWidth()));
}

TextStyle wordsStyle(const Sheet& sheet, const ReportCell& cell)
{
    const Verdict verdict = cell.judgement.verdict;
    if (isChange(verdict))
        return sheet.body().bold().in(sheet.theme().verdict(verdict));
    if (isOtherMethod(cell.judgement.obstacle) && !cell.hasFailed())
        return sheet.body().in(sheet.theme().warning);
    return sheet.body().in(cell.hasFailed() ? sheet.theme().worse : sheet.theme().verdict(verdict));
}

} // namespace clgauge

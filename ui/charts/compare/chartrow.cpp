#include "ui/charts/compare/chartrow.h"

#include "core/model/text.h"

namespace clgauge {
namespace {

// The group's own row comes first.
QList<ChartRow> rowsOfGroup(const RowGroup& group, ChartDetail detail)
{
    if (detail != ChartDetail::Opening)
        return {{group.row, group.title}};
    QList<ChartRow> rows{{group.row, group.title, 1.2}};
    for (const Row& other : group.others)
        rows.append({other, group.titleOf(*other), 2.2});
    return rows;
}

Line lineOfRow(const ChartRow& entry, const RowChart& chart, const QList<ReportRun>& runs)
{
    const ReportRow& row = *entry.row;
    QStringList figures;
    QStringList remarks;
    for (qsizetype run = 0; run < runs.size(); ++run) {
        figures << dotted({runs.size() > 1 ? runs[run].tag : QString(), row.figure(run), row.cells[run].words});
        remarks << row.cells[run].note << row.cells[run].remark;
    }
    // Many runs leave no room for their figures in the row itself.
    QStringList hints = QStringList{row.description} + (runs.size() > 2 ? figures : QStringList()) + remarks;
    hints.removeDuplicates();
    return {.id = row.id,
            .spoken = joined(QStringList{entry.title} + figures + QStringList{row.cells.last().explanation}, "; "),
            .draw = [entry, add = chart.addRow](Sheet& sheet, const LineLook& look) { add(sheet, entry, look); },
            .hint = joined(hints, "\n")};
}

} // namespace

QList<ChartRow> ChartRow::allOf(const QList<RowGroup>& groups, ChartDetail detail)
{
    QList<ChartRow> rows;
    for (const RowGroup& group : groups)
        rows << rowsOfGroup(group, detail);
    return rows;
}

void ChartRow::drawTitle(Sheet& sheet, double middle, const QStringList& lines, const LineLook& look) const
{
    const double pitch = std::round(1.2 * sheet.em());
    drawHandle(sheet, middle, look);
    sheet.over().lines({sheet.left() + indent(sheet), middle - (lines.size() - 1) * pitch / 2}, lines, sheet.body(),
                       pitch);
}

QList<Line> RowChart::linesOf(const QList<ReportRun>& runs, const QList<RowGroup>& groups, ChartDetail detail) const
{
    QList<Line> lines;
    for (const RowGroup& group : groups) {
        const QList<ChartRow> rows = rowsOfGroup(group, detail);
        Line& line = lines.emplaceBack(lineOfRow(rows.first(), *this, runs));
        for (const ChartRow& other : rows.mid(1))
            line.children << lineOfRow(other, *this, runs);
    }
    return lines;
}

double titleColumnWidth(const Sheet& sheet, const QList<ChartRow>& rows, double maxShare)
{
    double width = 0;
    for (const ChartRow& row : rows)
        width = std::max(width, row.indent(sheet) + sheet.body().width(row.title));
    return std::min(width, std::round(maxShare * sheet.contentWidth()));
}

TextStyle wordsStyle(const Sheet& sheet, const ReportCell& cell)
{
    const Verdict verdict = cell.judgement.verdict;
    if (isChange(verdict))
        return sheet.body().bold().in(sheet.theme().verdict(verdict));
    if (isOtherMethod(cell.judgement.obstacle) && !cell.hasFailed())
        return sheet.body().in(sheet.theme().warning);
    return sheet.body().in(cell.hasFailed() && !cell.hasOldFaults ? sheet.theme().worse
                                                                  : sheet.theme().verdict(verdict));
}

} // namespace clgauge

#include "core/report/matrix.h"

#include "core/model/text.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

#include <set>

namespace clgauge {

MatrixCell MatrixCell::of(const Conclusion& conclusion, const Unit& unit)
{
    const Judgement& judgement = conclusion.judgement;
    const Verdict verdict = judgement.verdict;
    if (verdict == Verdict::Fixed)
        return {Sign::Fixed, {}, verdict, 1};
    if (verdict == Verdict::Broken || conclusion.hasFailed())
        return {Sign::Failed, {}, verdict, 1};
    if (conclusion.status != Status::Ok)
        return {Sign::NoValue};
    if (!judgement.change || verdict == Verdict::Unchanged)
        return {Sign::None, {}, verdict};
    if (verdict == Verdict::Unclear)
        return {Sign::Unclear, {}, verdict};
    if (isOtherMethod(judgement.obstacle))
        return {Sign::OtherMethod};
    if (verdict == Verdict::None && std::abs(*judgement.change) < judgement.floor)
        return {Sign::None};

    // As people reckon it, a time that goes from 10 to 13 is 30% longer.
    const double speed = 1 + *judgement.change;
    const double ratio = unit.isTime() ? 1 / speed : speed;
    const double factor = std::max(ratio, 1 / ratio);
    const auto [down, up] =
        verdict == Verdict::None ? std::pair(Sign::Lower, Sign::Higher) : std::pair(Sign::Slower, Sign::Faster);
    return {speed < 1 ? down : up, factor >= 2 ? Wording::factor(factor) : Wording::percent(ratio - 1), verdict,
            std::min(1.0, std::log2(factor) / 0.75)};
}

Matrix Matrix::of(const QList<ReportRun>& runs, const QList<RowGroup>& groups, bool showsBaseline)
{
    Matrix matrix;
    for (const ReportRun& run : runs.mid(showsBaseline ? 0 : 1))
        matrix.columns << run.tag;
    for (const RowGroup& group : groups) {
        const ReportRow& row = *group.row;
        QList<MatrixCell>& cells = matrix.rows.emplaceBack(MatrixRow{row.id, group.title}).cells;
        if (showsBaseline)
            cells << MatrixCell{Sign::None, row.figure(0)};
        for (const ReportCell& cell : row.cells.mid(1))
            cells << MatrixCell::of(cell, row.unit);
    }
    return matrix;
}

Matrix Matrix::sliced(qsizetype firstColumn, qsizetype count) const
{
    Matrix part{columns.mid(firstColumn, count), rows};
    for (MatrixRow& row : part.rows)
        row.cells = row.cells.mid(firstColumn, count);
    return part;
}

QString Matrix::key() const
{
    std::set<Sign> signs;
    std::set<MatrixCell::Mark> marks;
    for (const MatrixRow& row : rows) {
        for (const MatrixCell& cell : row.cells) {
            signs.insert(cell.sign);
            marks.insert(cell.mark);
        }
    }
    QStringList parts;
    for (const Sign sign : signs)
        parts << joined({glyphOf(sign), meaningOf(sign)}, " ");
    if (marks.contains(MatrixCell::Mark::StillWorse))
        parts << ReportText::tr("tinted: still worse");
    if (marks.contains(MatrixCell::Mark::Recovered))
        parts << ReportText::tr("outlined: recovered");
    return dotted(parts);
}

} // namespace clgauge

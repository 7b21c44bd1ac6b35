#include "core/report/matrix.h"

#include "core/model/text.h"
#include "core/report/wording.h"

#include <QSet>
#include <algorithm>
#include <cmath>

namespace clgauge {
namespace {

class MatrixWords
{
    Q_DECLARE_TR_FUNCTIONS(MatrixWords)
};

} // namespace

MatrixCell MatrixCell::of(const Judgement& judgement, const Unit& unit, std::optional<Status> status)
{
    const Verdict verdict = judgement.verdict;
    if (verdict == Verdict::Fixed)
        return {QStringLiteral("✓"), verdict, 1};
    if (verdict == Verdict::Broken || (status && isFailure(*status)))
        return {QStringLiteral("✕"), verdict, 1};
    if (status != Status::Ok)
        return {QStringLiteral("–")};
    if (!judgement.change || verdict == Verdict::Unchanged)
        return {{}, verdict};
    if (verdict == Verdict::Unclear)
        return {QStringLiteral("?"), verdict};
    if (isOtherMethod(judgement.obstacle))
        return {QStringLiteral("≠")};

    // As people reckon it: a time that goes from 10 to 13 is 30% longer.
    const double speed = 1 + *judgement.change;
    const double ratio = unit.isTime() ? 1 / speed : speed;
    const double factor = std::max(ratio, 1 / ratio);
    const QString size = factor >= 2 ? Wording::factor(factor) : Wording::percent(ratio - 1);
    if (verdict == Verdict::None && std::abs(*judgement.change) < judgement.floor)
        return {};
    // Hollow where there is no verdict.
    const QString arrows = verdict == Verdict::None ? QStringLiteral("▽△") : QStringLiteral("▼▲");
    return {arrows[speed < 1 ? 0 : 1] + size, verdict, std::min(1.0, std::log2(factor) / 0.75)};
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
    QSet<QChar> signs;
    QList<MatrixCell::Mark> marks;
    for (const MatrixRow& row : rows) {
        for (const MatrixCell& cell : row.cells) {
            signs << (cell.text + u' ').front();
            marks << cell.mark;
        }
    }
    QStringList parts;
    for (const auto& [sign, meaning] : {std::pair{u'▲', Wording::verdict(Verdict::Faster)},
                                        {u'▼', Wording::verdict(Verdict::Slower)},
                                        {u'✕', MatrixWords::tr("failed")},
                                        {u'✓', Wording::verdict(Verdict::Fixed)},
                                        {u'?', Wording::verdict(Verdict::Unclear)},
                                        {u'△', MatrixWords::tr("better, without a verdict")},
                                        {u'▽', MatrixWords::tr("worse, without a verdict")},
                                        {u'Σ', MatrixWords::tr("the sum of small steps")},
                                        {u'≠', MatrixWords::tr("different methods")},
                                        {u'–', MatrixWords::tr("no value")}}) {
        if (signs.contains(sign))
            parts << QChar(sign) + (u' ' + meaning);
    }
    if (marks.contains(MatrixCell::Mark::StillWorse))
        parts << MatrixWords::tr("tinted: still worse");
    if (marks.contains(MatrixCell::Mark::Recovered))
        parts << MatrixWords::tr("outlined: recovered");
    return parts.join(dotBetweenFacts);
}

} // namespace clgauge

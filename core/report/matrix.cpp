#include "core/report/matrix.h"

#include "core/report/wording.h"

#include <algorithm>
#include <cmath>

namespace clgauge {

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
    return {QStringLiteral("%1 %2").arg(arrows[speed < 1 ? 0 : 1], size), verdict,
            std::min(1.0, std::log2(factor) / 0.75)};
}

} // namespace clgauge

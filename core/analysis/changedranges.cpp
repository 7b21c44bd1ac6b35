#include "core/analysis/changedranges.h"

namespace clgauge {

QList<ChangedRange> changedRanges(const QList<Judgement>& points)
{
    QList<ChangedRange> ranges;
    const auto extendsLastRange = [&](qsizetype i) {
        if (ranges.isEmpty() || ranges.last().verdict != points[i].verdict)
            return false;
        const Judgement& previous = points[i - 1];
        const bool leans =
            previous.verdict == Verdict::Unclear && previous.change.value_or(0) * points[i].change.value_or(0) > 0;
        return ranges.last().last == i - 1 || (ranges.last().last == i - 2 && leans);
    };
    for (qsizetype i = 0; i < points.size(); ++i) {
        if (!isChange(points[i].verdict))
            continue;
        if (!extendsLastRange(i))
            ranges << ChangedRange{.first = i, .verdict = points[i].verdict};
        ChangedRange& range = ranges.last();
        range.last = i;
        if (const double change = points[i].change.value_or(0); std::abs(change) > std::abs(range.largestChange))
            range.largestChange = change;
    }
    return ranges;
}

} // namespace clgauge

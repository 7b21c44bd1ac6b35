#include "core/analysis/conclusion.h"

#include "core/analysis/functionchanges.h"
#include "core/analysis/hiddenshape.h"

namespace clgauge {

Conclusion Conclusion::of(const TestSummary* test)
{
    if (!test)
        return {};
    return {.status = test->status, .value = test->value(), .isOfConformance = test->unit.isOfConformance()};
}

Conclusion Conclusion::between(const RunSummary& beforeRun, const TestSummary* before, const RunSummary& afterRun,
                               const TestSummary* after)
{
    Conclusion conclusion = of(after);
    conclusion.judgement = judge(beforeRun, before, afterRun, after);
    if (!before || !after)
        return conclusion;
    const Judgement& judgement = conclusion.judgement;
    if (judgement.change && !isOtherMethod(judgement.obstacle))
        conclusion.hiddenChange = clgauge::hiddenChange(*before, *after, judgement.floor);
    if (judgement.change && before->allKernelSeconds > 0)
        conclusion.kernelLoss = (after->value().value_or(0) - before->value().value_or(0)) / before->allKernelSeconds;
    conclusion.hasOldFaults = judgement.obstacle == Obstacle::NoValue && !before->faults.isEmpty()
                              && conclusion.hasFailed() && verdictOnFaults(*before, *after) == Verdict::None;
    return conclusion;
}

Standing Conclusion::standing() const
{
    switch (hasOldFaults ? Verdict::Unchanged : judgement.verdict) {
    case Verdict::Broken:
        return Standing::Broken;
    case Verdict::Slower:
        return Standing::Slower;
    case Verdict::Faster:
        return Standing::Faster;
    case Verdict::Fixed:
        return Standing::Fixed;
    case Verdict::Unclear:
        return Standing::Unclear;
    case Verdict::Unchanged:
        return Standing::Unchanged;
    case Verdict::None:
        break;
    }
    return judgement.change || hasFailed() ? Standing::NoVerdict : Standing::NotCompared;
}

double Conclusion::magnitude() const
{
    if (kernelLoss)
        return std::abs(std::log1p(std::max(*kernelLoss, -0.999)));
    return std::abs(std::log1p(judgement.change.value_or(0)));
}

Conclusion::Severity Conclusion::severity() const
{
    enum Rank { Broken, Slower, Failed, Faster, Fixed, Noteworthy, Unclear, NoVerdict, Unchanged, NotCompared };
    const auto bySize = [this](Rank rank) { return Severity(rank, kernelLoss.has_value(), -magnitude()); };
    switch (standing()) {
    case Standing::Broken:
        return {Broken, false, 0};
    case Standing::Slower:
        return bySize(Slower);
    case Standing::Faster:
        return bySize(Faster);
    case Standing::Fixed:
        return {Fixed, false, 0};
    case Standing::Unclear:
        return bySize(Unclear);
    case Standing::NoVerdict:
        // Functions that the baseline did not check have most likely always failed.
        return bySize(!hasFailed() ? NoVerdict : isOfConformance ? Noteworthy : Failed);
    case Standing::Unchanged:
        return {hiddenChange ? Noteworthy : Unchanged, false, 0};
    case Standing::NotCompared:
        break;
    }
    return {NotCompared, false, 0};
}

} // namespace clgauge

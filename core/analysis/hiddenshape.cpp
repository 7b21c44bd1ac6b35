#include "core/analysis/hiddenshape.h"

#include "core/analysis/excuses.h"
#include "core/analysis/verdict.h"

namespace clgauge {
namespace {

ShapeTrial trialOf(const Tuning& tuning, const SavedText& shape)
{
    const auto found = std::ranges::find(tuning.trials, shape, &ShapeTrial::shape);
    return found == tuning.trials.end() ? ShapeTrial{} : *found;
}

} // namespace

std::optional<HiddenShape> findHiddenShape(const TestResult& before, const TestResult& after, double floor,
                                           const TestCircumstances& ofAfter)
{
    if (!before.tuning || !after.tuning || before.tuning->shape == after.tuning->shape || !after.value())
        return std::nullopt;
    const ShapeTrial then = trialOf(*before.tuning, before.tuning->shape);
    const ShapeTrial now = trialOf(*after.tuning, before.tuning->shape);
    const ShapeTrial winner = trialOf(*after.tuning, after.tuning->shape);
    HiddenShape hidden{before.tuning->shape, after.tuning->shape, now.status};
    // The driver has refused it. A shape that gave a wrong result would have left the test without a value.
    if (now.status != Status::Ok)
        return ofAfter.wasCut ? std::nullopt : std::optional(hidden);
    if (!then.value || !now.value || !winner.value)
        return std::nullopt;

    // A trial is one short reading with no interval, so it must clear the floor twice over.
    hidden.change = relativeChange(*then.value, *now.value, after.unit);
    const double behindWinner = relativeChange(*winner.value, *now.value, after.unit);
    // Where all shapes have slowed alike, the test's value tells it, and nothing is hidden.
    const double shown =
        relativeChange(before.value().value_or(*then.value), after.value().value_or(*winner.value), after.unit);
    const bool hasLost = (1 + hidden.change) * doubtOfTrials(ofAfter) < 1 - 2 * floor && !ofAfter.wasCut;
    return hasLost && behindWinner < -floor && shown > hidden.change / 2 ? std::optional(hidden) : std::nullopt;
}

} // namespace clgauge

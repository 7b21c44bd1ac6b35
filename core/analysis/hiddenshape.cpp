#include "core/analysis/hiddenshape.h"

#include "core/analysis/excuses.h"
#include "core/analysis/verdict.h"

namespace clgauge {

std::optional<double> hiddenChange(const TestSummary& before, const TestSummary& after, double floor)
{
    const TestCircumstances& earlier = before.circumstances;
    const TestCircumstances& later = after.circumstances;
    const std::optional<double> now = later.trialOf(earlier.shape);
    if (earlier.shape == later.shape || later.wasCut || !now || !before.value() || !after.value())
        return std::nullopt;
    // The driver has refused it. A shape that gave a wrong result would have left the test without a value.
    if (*now == 0)
        return -1;
    const double then = earlier.trialOf(earlier.shape).value_or(0);
    const double winner = later.trialOf(later.shape).value_or(0);
    if (then == 0 || winner == 0)
        return std::nullopt;
    // A trial is one short reading with no interval, so it must clear the floor twice over.
    const double change = relativeChange(then, *now, after.unit);
    const bool hasLost = (1 + change) * doubtOfTrials(later) < 1 - 2 * floor;
    const bool trailsWinner = relativeChange(winner, *now, after.unit) < -floor;
    // Where all shapes have slowed alike, the test's value tells it, and nothing is hidden.
    const double shown = relativeChange(before.passes.geometricMean(), after.passes.geometricMean(), after.unit);
    return hasLost && trailsWinner && shown > change / 2 ? std::optional(change) : std::nullopt;
}

} // namespace clgauge

#include "core/model/functionoutcome.h"

namespace clgauge {

std::optional<FunctionFault> FunctionOutcome::fault() const
{
    if (!hasFailed())
        return std::nullopt;
    return FunctionFault{function, wrong - wrongSpecial, wrongSpecial,
                         std::max(worstError.value_or(0), limit.value_or(0))};
}

void ResultCounts::add(const QList<FunctionOutcome>& outcomes)
{
    for (const FunctionOutcome& outcome : outcomes) {
        checked += outcome.checked;
        wrong += outcome.wrong;
        ++functions;
        failedFunctions += outcome.hasFailed();
    }
}

} // namespace clgauge

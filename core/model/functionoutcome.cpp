#include "core/model/functionoutcome.h"

namespace clgauge {

void ResultCounts::add(const QList<FunctionOutcome>& outcomes)
{
    for (const FunctionOutcome& outcome : outcomes) {
        checked += outcome.checked;
        wrong += outcome.wrong;
        functions += outcome.status != Status::Unsupported;
        failedFunctions += outcome.hasFailed();
    }
}

} // namespace clgauge

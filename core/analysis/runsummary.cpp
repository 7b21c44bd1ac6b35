#include "core/analysis/runsummary.h"

#include "core/analysis/handicap.h"

#include <algorithm>

namespace clgauge {

RunSummary RunSummary::of(const Run& run, const QString& path)
{
    RunSummary summary{run, path};
    summary.tests.reserve(run.results.size());
    const Handicaps handicaps(run);
    for (const TestResult& result : run.results)
        summary.tests.emplaceBack(result.summary()).circumstances = handicaps.circumstancesOf(result);
    summary.circumstances = circumstancesOf(run);
    summary.clues = PrivacyClues::of(run);
    return summary;
}

int RunSummary::passesMade() const
{
    int made = state == RunState::Finished ? passes : 1;
    for (const TestSummary& test : tests)
        made = std::max(made, test.passes.count);
    return made;
}

const TestSummary* RunSummary::find(const QString& testId) const
{
    const auto found = std::ranges::find(tests, testId, &TestSummary::id);
    return found == tests.end() ? nullptr : &*found;
}

} // namespace clgauge

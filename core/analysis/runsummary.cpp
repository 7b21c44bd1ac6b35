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
    QHash<QString, std::pair<int, double>> kernels;
    for (const TestSummary& test : std::as_const(summary.tests)) {
        if (program::isKernel(test.id)) {
            auto& [count, seconds] = kernels[program::nameOf(test.id)];
            ++count;
            seconds += test.value().value_or(0);
        }
    }
    for (TestSummary& test : summary.tests) {
        if (program::isKernel(test.id))
            std::tie(test.kernelCount, test.allKernelSeconds) = kernels.value(program::nameOf(test.id));
    }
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

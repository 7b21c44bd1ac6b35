#include "core/engine/headstart.h"

#include "core/catalog/testfacts.h"
#include "core/engine/crew.h"

#include <mutex>

namespace clgauge {
namespace {

struct Compiling {
    explicit Compiling(const Run& run)
    {
        for (const TestResult& result : run.results) {
            const protocol::Measure request{.id = result.id, .revision = result.revision};
            // The last conformance test has the longest programs, which had better begin first.
            if (result.unit.isOfConformance())
                checks.prepend(request);
            else if (program::nameOf(result.id).isEmpty() && !factsOf(result.id).isHostBound())
                benchmarks << request;
        }
        constexpr int benchmarksPerRunner = 8;
        constexpr int runnersPerCheck = 16;
        mostRunners = benchmarks.size() / benchmarksPerRunner + checks.size() * runnersPerCheck;
    }

    QList<protocol::Measure> checks;
    QList<protocol::Measure> benchmarks;
    qsizetype mostRunners = 0;
};

} // namespace

bool needsHeadStart(const Run& run, DeviceRunner& own)
{
    return !run.stability && Crew(own, Compiling(run).mostRunners).size() >= 2;
}

OutcomesByTest takeHeadStart(const Run& run, DeviceRunner& own)
{
    const Compiling compiling(run);
    // A Vulkan driver compiles on several threads.
    if (run.driver.api == Api::Vulkan) {
        own.ask(protocol::Compile{compiling.checks + compiling.benchmarks});
        return {};
    }

    const Crew crew(own, compiling.mostRunners);
    OutcomesByTest outcomes;
    std::mutex ofOutcomes;
    QList<Crew::Job> jobs;
    for (protocol::Measure request : compiling.checks) {
        for (int index = 0; index < crew.size(); ++index) {
            request.share = {index, crew.size()};
            jobs << [&, request](DeviceRunner& runner) {
                runner.ask(request, [&](const protocol::Progress& progress) {
                    const std::scoped_lock lock(ofOutcomes);
                    if (progress.outcome)
                        outcomes[request.id] << *progress.outcome;
                });
            };
        }
    }
    for (const protocol::Measure& request : compiling.benchmarks)
        jobs << [request](DeviceRunner& runner) { runner.ask(protocol::Compile{{request}}); };

    // What takes one runner down may spoil another's results, so a failure must then be found again.
    if (!crew.work(jobs)) {
        for (QList<FunctionOutcome>& found : outcomes)
            found.removeIf(std::mem_fn(&FunctionOutcome::hasFailed));
    }
    return outcomes;
}

} // namespace clgauge

#include "core/store/pairing.h"

#include "core/store/baseline.h"

namespace clgauge {

RunIds withBaseline(const Library& library, const RunId& runId)
{
    const RunSummary* run = library.find(runId);
    if (!run)
        return {};
    const QList<RunSummary> cardRuns = library.runsOf(library.cardKeyOf(*run));
    const RunSummary* baseline = baselineFor(*run, cardRuns);
    return baseline ? RunIds{baseline->id, runId} : RunIds{runId};
}

RunIds withRetests(const Library& library, const RunIds& runIds)
{
    RunIds ids = runIds;
    const RunSummary* last = library.find(runIds.value(runIds.size() - 1));
    if (!last)
        return ids;
    for (const RunId& id : runIds) {
        const auto retest = std::ranges::find_if(library.runs(), [&](const RunSummary& run) {
            return run.retestOf == id && run.state == RunState::Finished && isNewer(run, *last);
        });
        if (retest != library.runs().end())
            ids << retest->id;
    }
    return ids;
}

RunIds withCounterpart(const Library& library, const RunId& runId)
{
    const RunSummary* run = library.find(runId);
    if (!run)
        return {};
    for (const RunSummary& other : library.runsOf(library.cardKeyOf(*run))) {
        if (other.tool.isClgauge() && other.retestOf.isEmpty() && isNewer(other, *run))
            return {runId, other.id};
    }
    return withBaseline(library, runId);
}

} // namespace clgauge

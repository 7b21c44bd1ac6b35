#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/sortedlists.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class RadixSort : public WorkloadOn<typename Binding::Session, SortedLists>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, SortedLists>::WorkloadOn;

    QList<Shape> shapes(const typename Session::Facts& facts) const override
    {
        QList<Shape> all = Workload<Session>::shapes(facts);
        for (Shape& shape : all)
            shape.localBytes = Binding::declaresLocalMemory ? 4 * (2 * SortedLists::length + 17 * shape.groupSize) : 0;
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SortedLists problem;
        const auto program =
            Binding::build(session, {"sort", {shape, Constant{harness::Define("LENGTH"), SortedLists::length}}});
        const auto buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, problem.keys);
        const auto kernel =
            Binding::kernel(session, program, "radixSort", {amount.size / SortedLists::length, shape.groupSize},
                            buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "keys", buffers[1], amount.size, problem.sorted);
    }
};

} // namespace clgauge::problems

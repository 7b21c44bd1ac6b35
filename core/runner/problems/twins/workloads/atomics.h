#pragma once

#include "core/runner/problems/contention.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class ContendedAtomics : public WorkloadOn<typename Binding::Session, ContendedCells>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, ContendedCells>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const ContendedCells problem;
        const auto program =
            Binding::build(session, {"atomics",
                                     {shape, Constant{harness::Define("BLOCK_ITEMS"), ContendedCells::blockItems},
                                      Constant{harness::Define("CELLS"), ContendedCells::cellsPerBlock}}});
        const qint64 words = amount.size / ContendedCells::blockItems * ContendedCells::cellsPerBlock * 4;
        const auto buffers = session.scratch({4 * amount.size, 4 * words});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const auto kernel = Binding::kernel(session, program, "contend", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], ContendedCells::rounds);
        return periodicJob(session, {kernel}, "cells", buffers[1], words, problem.cells);
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/languagemodel.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class TiledAttention : public WorkloadOn<typename Binding::Session, Attention>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Attention>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Attention problem(amount.iterations);
        const auto program = Binding::build(session, {"attention", {shape}});
        Binding::expectAccurate(session, program, {"exp"});
        const qint64 floats = amount.size * Attention::headSize;
        const auto buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, problem.queries);
        const auto kernel = Binding::kernel(session, program, "attention", Launch::over(amount.size, shape), buffers[0],
                                            session.upload(problem.keys), session.upload(problem.values), buffers[1],
                                            static_cast<qint32>(amount.iterations));
        return roundedJob(session, kernel, "results", buffers[1], floats, problem.results);
    }
};

} // namespace clgauge::problems

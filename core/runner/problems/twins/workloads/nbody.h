#pragma once

#include "core/runner/problems/forces.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class NBody : public WorkloadOn<typename Binding::Session, Gravity>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Gravity>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Gravity cluster(amount.iterations);
        const auto program = Binding::build(session, {"nbody", {shape}});
        Binding::expectAccurate(session, program, {"rsqrt"});
        const qint64 floats = 4 * amount.size;
        const auto buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster.bodies);
        const auto kernel = Binding::kernel(session, program, "nbody", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], static_cast<qint32>(amount.iterations), Gravity::softening);
        return roundedJob(session, kernel, "fields", buffers[1], floats, cluster.fields);
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/forces.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of atoms. An item is one pair.
template<typename Binding>
class ParticleForces : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 4096, 64 * mebibyte, {16, 16});
    }

    double work(const Shape&, Amount amount) const override
    {
        return AtomCell::neighbours * static_cast<double>(amount.size);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const AtomCell cell;
        const auto program = Binding::build(session, {"particles",
                                                      {shape, Constant{harness::Define("CELL"), AtomCell::atomCount},
                                                       Constant{harness::Define("CLUSTER"), AtomCell::clusterSize}}});
        Binding::expectAccurate(session, program, {"rsqrt"});
        const qint64 floats = 4 * amount.size;
        const auto buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cell.atoms);
        const auto kernel = Binding::kernel(
            session, program, "particleForces", Launch::over(amount.size / AtomCell::clusterSize, shape), buffers[0],
            buffers[1], AtomCell::neighbours, AtomCell::softening, AtomCell::sigmaSquared);
        return roundedJob(session, kernel, "forces", buffers[1], floats, cell.forces);
    }
};

} // namespace clgauge::problems

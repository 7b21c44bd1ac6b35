#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/residues.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class BigNumbers : public WorkloadOn<typename Binding::Session, Residues>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Residues>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Residues problem(amount.iterations);
        const auto program = Binding::build(session, {"bignum", {shape}});
        const qint64 words = amount.size * Residues::wordsPerItem;
        const auto buffers = session.scratch({4 * words, 8 * words});
        fillPeriodic(session, buffers[0], words, problem.candidates);
        const auto kernel = Binding::kernel(session, program, "bignum", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], Residues::exponent, static_cast<quint32>(amount.iterations));
        return periodicJob(session, {kernel}, "residues", buffers[1], 2 * words, problem.results);
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/quantized.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class Quantized : public WorkloadOn<typename Binding::Session, QuantizedProduct>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, QuantizedProduct>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const QuantizedProduct problem;
        const auto program = Binding::build(
            session, {"quantized", {shape, Constant{harness::define::columns, QuantizedProduct::columns}}});
        const qint64 words = amount.size * QuantizedProduct::wordsPerRow;
        const qint64 scales = amount.size * QuantizedProduct::scalesPerRow;
        const auto buffers = session.scratch({4 * words, 2 * scales, 4 * amount.size});
        fillPeriodic(session, buffers[0], words, problem.nibbles);
        fillPeriodic(session, buffers[1], scales, problem.scales);
        const auto kernel = Binding::kernel(session, program, "quantizedProduct", Launch::over(32 * amount.size, shape),
                                            buffers[0], buffers[1], session.upload(problem.x), buffers[2]);
        return periodicJob(session, {kernel}, "y", buffers[2], amount.size, problem.y);
    }
};

} // namespace clgauge::problems

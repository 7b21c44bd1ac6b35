#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/languagemodel.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class PromptProcessing : public WorkloadOn<typename Binding::Session, Prefill>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Prefill>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Prefill problem(amount.iterations);
        const auto program =
            Binding::build(session, {"prefill", {shape, Constant{harness::Define("TOKENS"), Prefill::tokenCount}}});
        const qint64 words = amount.size * amount.iterations * Prefill::wordsPerWeightBlock;
        const qint64 count = amount.size * Prefill::tokenCount;
        const auto buffers = session.scratch({4 * words, 4 * count});
        fillPeriodic(session, buffers[0], words, problem.weights);
        const auto kernel = Binding::kernel(
            session, program, "prefill", {count / Prefill::tileSide / Prefill::tileSide, shape.groupSize}, buffers[0],
            session.upload(problem.tokens), buffers[1], static_cast<qint32>(amount.iterations));
        return periodicJob(session, {kernel}, "results", buffers[1], count, problem.results);
    }
};

} // namespace clgauge::problems

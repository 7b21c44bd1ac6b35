#pragma once

#include "core/runner/problems/fourier.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class Fft : public WorkloadOn<typename Binding::Session, Fourier>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Fourier>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Fourier problem;
        const auto program =
            Binding::build(session, {"fft", {shape, Constant{harness::Define("POINTS"), Fourier::points}}});
        const auto buffers = session.scratch({8 * amount.size, 8 * amount.size});
        fillPeriodic(session, buffers[0], 2 * amount.size, problem.signal);
        const auto kernel = Binding::kernel(session, program, "fft", {amount.size / Fourier::points, shape.groupSize},
                                            buffers[0], buffers[1], session.upload(problem.twiddles));
        return roundedJob(session, kernel, "spectra", buffers[1], 2 * amount.size, problem.spectra);
    }
};

} // namespace clgauge::problems

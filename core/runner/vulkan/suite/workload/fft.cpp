#include "core/runner/problems/fourier.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class Fft : public WorkloadOn<Session, Fourier>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Fourier problem;
        const Program program = session.build("fft.comp", Constants(shape).with(Define("POINTS"), Fourier::points));
        const QList<Buffer> buffers = session.scratch({8 * amount.size, 8 * amount.size});
        fillPeriodic(session, buffers[0], 2 * amount.size, problem.signal);
        const Kernel kernel = session.kernel(program, amount.size / Fourier::points, buffers[0], buffers[1],
                                             session.upload(problem.twiddles));
        return roundedJob(session, kernel, "spectra", buffers[1], 2 * amount.size, problem.spectra);
    }
};

} // namespace

void addFft(Suite& suite)
{
    suite.add<Fft>("workload.fft");
}

} // namespace clgauge::vulkan

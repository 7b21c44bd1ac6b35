#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/fourier.h"

namespace clgauge::opencl {
namespace define {
constexpr Define points{"POINTS"};
} // namespace define

namespace {

class Fft : public WorkloadOn<Fourier>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Fourier problem;
        const Program program = session.build("fft.cl", {shape, {define::points, Fourier::points}});
        const QList<cl::Buffer> buffers = session.scratch({8 * amount.size, 8 * amount.size});
        fillPeriodic(session, buffers[0], 2 * amount.size, problem.signal);
        const Kernel kernel =
            session.kernel(program, "fft", {{amount.size / Fourier::points * shape.groupSize}, {shape.groupSize}},
                           buffers[0], buffers[1], session.upload(problem.twiddles));
        return roundedJob(session, kernel, "spectra", buffers[1], 2 * amount.size, problem.spectra);
    }
};

} // namespace

void addFft(Suite& suite)
{
    suite.add<Fft>("workload.fft");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/fourier.h"

namespace clgauge::opencl {
namespace define {
constexpr Define points{"POINTS"};
} // namespace define

namespace {

// A size is the number of points, of all transforms together.
class Fft : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 2 * Fourier::points, 128 * mebibyte, {8, 8});
    }

    double work(const Shape&, Amount amount) const override
    {
        return Fourier::flopsPerPoint * static_cast<double>(amount.size);
    }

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

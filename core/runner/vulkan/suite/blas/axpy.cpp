#include "core/runner/problems/basics/vectors.h"
#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
namespace {

template<typename Real>
class Axpy : public Stream
{
public:
    explicit Axpy(const TestInfo& test)
        : Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 3})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const AxpyProblem<Real> problem;
        const Program program = session.build("axpy.comp", inPrecision<Real>(shape));
        const QList<Buffer> buffers = session.scratch({amount.size, amount.size});
        const qint64 count = amount.size / sizeof(Real);
        fillPeriodic(session, buffers[0], count, problem.x);
        const Kernel kernel =
            session.kernel(program, groups(shape, amount), buffers[0], buffers[1], AxpyProblem<float>::alpha);
        Job job = periodicJob(session, {kernel}, "y", buffers[1], count, problem.result);
        job.reset = [=, &session] { fillPeriodic(session, buffers[1], count, problem.y); };
        return job;
    }
};

} // namespace

void addAxpys(Suite& suite)
{
    suite.add<Axpy<float>>("blas.saxpy");
    suite.add<Axpy<double>>("blas.daxpy");
}

} // namespace clgauge::vulkan

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/opencl/suite/shared/stream.h"
#include "core/runner/problems/basics/vectors.h"

namespace clgauge::opencl {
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
        const Program program = session.build("axpy.cl", RealTraits<Real>::options(shape));
        const QList<cl::Buffer> buffers = session.scratch({amount.size, amount.size});
        const qint64 count = amount.size / sizeof(Real);
        const AxpyProblem<Real> problem;
        fillPeriodic(session, buffers[0], count, problem.x);

        const Kernel kernel =
            session.kernel(program, "axpy", range(shape, amount), AxpyProblem<Real>::alpha, buffers[0], buffers[1]);
        return {.reset = [=, &session] { fillPeriodic(session, buffers[1], count, problem.y); },
                .launch = [=] { kernel.enqueue(); },
                .check = [=, &session](int) { expectPeriodic(session, "y", buffers[1], count, problem.result); }};
    }
};

} // namespace

void addAxpys(Suite& suite)
{
    suite.add<Axpy<float>>("blas.saxpy");
    suite.add<Axpy<double>>("blas.daxpy");
}

} // namespace clgauge::opencl

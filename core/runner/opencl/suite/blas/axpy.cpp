#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/opencl/suite/shared/stream.h"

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
        const std::vector<Real> x = withRoomToAdd(randomReals<Real>(1));
        const std::vector<Real> y = withRoomToAdd(randomReals<Real>(2));
        std::vector<Real> result(patternPeriod);
        std::ranges::transform(x, y, result.begin(), [](Real xi, Real yi) { return alpha * xi + yi; });
        fillPeriodic(session, buffers[0], count, x);

        const Kernel kernel = session.kernel(program, "axpy", range(shape, amount), alpha, buffers[0], buffers[1]);
        return {.reset = [=, &session] { fillPeriodic(session, buffers[1], count, y); },
                .launch = [=] { kernel.enqueue(); },
                .check = [=, &session](int) { expectPeriodic(session, "y", buffers[1], count, result); }};
    }

private:
    static constexpr Real alpha = 3;

    // Without their last bits, results are exact however a device rounds.
    static std::vector<Real> withRoomToAdd(std::vector<Real> values)
    {
        const int bits = std::numeric_limits<Real>::digits - 4;
        for (Real& value : values)
            value = std::ldexp(std::trunc(std::ldexp(value, bits)), -bits);
        return values;
    }
};

} // namespace

void addAxpys(Suite& suite)
{
    suite.add<Axpy<float>>("blas.saxpy");
    suite.add<Axpy<double>>("blas.daxpy");
}

} // namespace clgauge::opencl

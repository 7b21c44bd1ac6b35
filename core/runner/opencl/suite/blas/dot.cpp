#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/opencl/suite/shared/stream.h"
#include "core/runner/problems/basics/vectors.h"

namespace clgauge::opencl {
namespace {

template<typename Real>
class Dot : public Stream
{
public:
    explicit Dot(const TestInfo& test)
        : Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2, .sums = true})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("dot.cl", RealTraits<Real>::options(shape));
        const QList<cl::Buffer> buffers = session.scratch({amount.size, amount.size});
        const DotProblem<Real> problem;
        fillPeriodic(session, buffers[0], amount.size / sizeof(Real), problem.x);
        fillPeriodic(session, buffers[1], amount.size / sizeof(Real), problem.y);
        const qint64 count = groups(shape, amount);
        const cl::Buffer parts = session.buffer((count + 1) * sizeof(Real));
        const Kernel first = session.kernel(program, "dotParts", range(shape, amount), buffers[0], buffers[1], parts);
        const Kernel second = session.kernel(program, "dotTotal", {{shape.groupSize}, {shape.groupSize}}, parts,
                                             static_cast<cl_int>(count));
        return {.reset = [=, &session] { session.write(parts, std::vector<Real>(count + 1, NAN)); },
                .launch =
                    [=] {
                        first.enqueue();
                        second.enqueue();
                    },
                .check =
                    [=, &session](int) {
                        problem.judge(session.read<Real>(parts, count + 1), elementsPerGroup(shape), shape.groupSize);
                        verifyRoughly(session.read<Real>(parts, 1, count), problem.sums, shape, count);
                    }};
    }

private:
    // A reproducer can check the total only against what the host knows beforehand. No product reaches 4.
    static void verifyRoughly(const std::vector<Real>& total, const PeriodicSums<double>& sums, const Shape& shape,
                              qint64 parts)
    {
        const qint64 terms = parts * elementsPerGroup(shape);
        const qint64 roundings = parts / shape.groupSize + 32;
        expectEach(
            "total", total, [&](qint64) { return sums.over(0, terms); },
            static_cast<double>(parts)
                    * sumTolerance<
                        Real> + static_cast<double>(4 * roundings * terms) * std::numeric_limits<Real>::epsilon());
    }
};

} // namespace

void addDots(Suite& suite)
{
    suite.add<Dot<float>>("blas.sdot");
    suite.add<Dot<double>>("blas.ddot");
}

} // namespace clgauge::opencl

#include "core/runner/problems/basics/vectors.h"
#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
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
        static const DotProblem<Real> problem;
        const qint64 count = groups(shape, amount);
        const QList<Buffer> buffers = session.scratch({amount.size, amount.size, (count + 1) * qint64{sizeof(Real)}});
        fillPeriodic(session, buffers[0], amount.size / sizeof(Real), problem.x);
        fillPeriodic(session, buffers[1], amount.size / sizeof(Real), problem.y);

        const Buffer& parts = buffers[2];
        const Kernel first = session.kernel(session.build("dotparts.comp", inPrecision<Real>(shape)), count, buffers[0],
                                            buffers[1], parts);
        const Kernel second = session.kernel(session.build("dottotal.comp", inPrecision<Real>(shape)), 1, parts,
                                             static_cast<quint32>(count));
        return {.reset = [=, &session] { session.write(parts, std::vector<Real>(count + 1, NAN)); },
                .launch =
                    [=] {
                        first.enqueue();
                        second.enqueue();
                    },
                .check =
                    [=, &session](int) {
                        problem.judge(session.read<Real>(parts, count + 1), elementsPerGroup(shape), shape.groupSize);
                    }};
    }
};

} // namespace

void addDots(Suite& suite)
{
    suite.add<Dot<float>>("blas.sdot");
    suite.add<Dot<double>>("blas.ddot");
}

} // namespace clgauge::vulkan

#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
namespace {

template<typename Real>
class VectorCopy : public Stream
{
public:
    explicit VectorCopy(const TestInfo& test)
        : Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("copy.comp", inPrecision<Real>(shape));
        const QList<Buffer> buffers = session.scratch({amount.size, amount.size});
        const qint64 count = amount.size / sizeof(Real);
        const std::vector<Real> period = randomReals<Real>(1);
        fillPeriodic(session, buffers[0], count, period);
        const Kernel kernel = session.kernel(program, groups(shape, amount), buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "y", buffers[1], count, period);
    }
};

} // namespace

void addCopies(Suite& suite)
{
    suite.add<VectorCopy<float>>("bandwidth.copy");
    suite.add<VectorCopy<float>>("blas.scopy");
    suite.add<VectorCopy<double>>("blas.dcopy");
}

} // namespace clgauge::vulkan

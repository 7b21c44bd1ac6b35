#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::benchmarks {
namespace {

template<typename Real>
class VectorCopy : public Stream
{
public:
    VectorCopy(const QString& id, const char* title, const char* description)
        : Stream({id, title, description, Unit::gigabytesPerSecond(), 1},
                 {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2})
    {
    }

    Support support(const DeviceFacts& facts) const override { return RealTraits<Real>::support(facts); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("copy.cl", RealTraits<Real>::options(shape));
        const QList<cl::Buffer> buffers = session.scratch({scale.size, scale.size});
        const qint64 count = scale.size / sizeof(Real);
        const std::vector<Real> period = randomReals<Real>(1);
        fillPeriodic(session, buffers[0], count, period);

        const Kernel kernel = session.kernel(program, "copyVector", range(shape, scale), buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "y", buffers[1], count, period);
    }
};

} // namespace

void addMemoryCopy(Benchmarks& list)
{
    list.push_back(std::make_unique<VectorCopy<float>>(
        "bandwidth.copy", QT_TRANSLATE_NOOP("Benchmark", "Memory copy"),
        QT_TRANSLATE_NOOP("Benchmark",
                          "How fast a kernel copies a large buffer, counting the bytes read and written.")));
}

void addBlasCopies(Benchmarks& list)
{
    const char* description = QT_TRANSLATE_NOOP("Benchmark", "Copies one long vector to another.");
    list.push_back(
        std::make_unique<VectorCopy<float>>("blas.scopy", QT_TRANSLATE_NOOP("Benchmark", "SCOPY"), description));
    list.push_back(
        std::make_unique<VectorCopy<double>>("blas.dcopy", QT_TRANSLATE_NOOP("Benchmark", "DCOPY"), description));
}

} // namespace clgauge::benchmarks

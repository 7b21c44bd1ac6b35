#include "core/runner/opencl/suite/correctness/accuracy.h"
#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/forces.h"

namespace clgauge::opencl {
namespace {

class NBody : public WorkloadOn<Gravity>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Gravity cluster(amount.iterations);
        const Program program = session.build("nbody.cl", {shape});
        expectAccurate(session, program, {"rsqrt"});
        const qint64 floats = 4 * amount.size;
        const QList<cl::Buffer> buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster.bodies);
        const Kernel kernel = session.kernel(program, "nbody", {{amount.size}, {shape.groupSize}}, buffers[0],
                                             buffers[1], static_cast<cl_int>(amount.iterations), Gravity::softening);
        return roundedJob(session, kernel, "fields", buffers[1], floats, cluster.fields);
    }
};

} // namespace

void addNBody(Suite& suite)
{
    suite.add<NBody>("workload.nbody");
}

} // namespace clgauge::opencl

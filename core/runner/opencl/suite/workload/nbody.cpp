#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/forces.h"

namespace clgauge::opencl {
namespace {

// An amount is the number of bodies, and of those in a cluster. An item is one body's pull on another.
class NBody : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder = Ladder::doubling(facts, 1024, 16 * mebibyte, {16, 16});
        for (Amount& rung : ladder.rungs)
            rung.iterations = 512;
        ladder.rungs.prepend({512, 32});
        ladder.preferredSize = 1024;
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Gravity cluster(amount.iterations);
        const qint64 floats = 4 * amount.size;
        const QList<cl::Buffer> buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster.bodies);
        const Kernel kernel =
            session.kernel(session.build("nbody.cl", {shape}), "nbody", {{amount.size}, {shape.groupSize}}, buffers[0],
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

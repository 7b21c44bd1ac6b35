#include "core/runner/opencl/suite/correctness/accuracy.h"
#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/forces.h"

namespace clgauge::opencl {
namespace define {
constexpr Define cell{"CELL"}, cluster{"CLUSTER"};
} // namespace define

namespace {

// A size is the number of atoms. An item is one pair.
class ParticleForces : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 4096, 64 * mebibyte, {16, 16});
    }

    double work(const Shape&, Amount amount) const override
    {
        return AtomCell::neighbours * static_cast<double>(amount.size);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const AtomCell cell;
        const Program program = session.build(
            "particles.cl", {shape, {define::cell, AtomCell::atomCount}, {define::cluster, AtomCell::clusterSize}});
        expectAccurate(session, program, {"rsqrt"});
        const qint64 floats = 4 * amount.size;
        const QList<cl::Buffer> buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cell.atoms);
        const Kernel kernel =
            session.kernel(program, "particleForces", {{amount.size / AtomCell::clusterSize}, {shape.groupSize}},
                           buffers[0], buffers[1], AtomCell::neighbours, AtomCell::softening, AtomCell::sigmaSquared);
        return roundedJob(session, kernel, "forces", buffers[1], floats, cell.forces);
    }
};

} // namespace

void addParticleForces(Suite& suite)
{
    suite.add<ParticleForces>("workload.particles");
}

} // namespace clgauge::opencl

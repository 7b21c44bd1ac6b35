#include "core/runner/problems/forces.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class NBody : public WorkloadOn<Session, Gravity>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Gravity cluster(amount.iterations);
        const qint64 floats = 4 * amount.size;
        const QList<Buffer> buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster.bodies);
        const Kernel kernel =
            session.kernel(session.build("nbody.comp", shape), amount.size / shape.groupSize, buffers[0], buffers[1],
                           static_cast<quint32>(amount.iterations), Gravity::softening);
        return roundedJob(session, kernel, "fields", buffers[1], floats, cluster.fields);
    }
};

} // namespace

void addNBody(Suite& suite)
{
    suite.add<NBody>("workload.nbody");
}

} // namespace clgauge::vulkan

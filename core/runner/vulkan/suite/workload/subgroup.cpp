#include "core/runner/problems/contention.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class SubGroupFunctions : public WorkloadOn<Session, SubGroupSums>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const SubGroupSums problem(shape.groupSize);
        const qint64 groups = amount.size / shape.groupSize;
        const QList<Buffer> buffers = session.scratch({4 * amount.size, 4 * groups});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const Kernel kernel =
            session.kernel(session.build("subgroup.comp", shape), groups, buffers[0], buffers[1], SubGroupSums::rounds);
        return tallyJob(session, kernel, buffers[1], groups,
                        [totals = problem.totals](qint64 group) { return totals[group % totals.size()]; });
    }
};

} // namespace

void addSubGroupFunctions(Suite& suite)
{
    suite.add<SubGroupFunctions>("workload.subgroup");
}

} // namespace clgauge::vulkan

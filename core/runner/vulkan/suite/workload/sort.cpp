#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/sortedlists.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class RadixSort : public WorkloadOn<Session, SortedLists>
{
public:
    using WorkloadOn::WorkloadOn;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> all = WorkloadOn::shapes(facts);
        for (Shape& shape : all)
            shape.localBytes = 4 * (2 * SortedLists::length + 17 * shape.groupSize);
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SortedLists problem;
        const Program program =
            session.build("sort.comp", Constants(shape).with(Define("LENGTH"), SortedLists::length));
        const QList<Buffer> buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, problem.keys);
        const Kernel kernel = session.kernel(program, amount.size / SortedLists::length, buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "keys", buffers[1], amount.size, problem.sorted);
    }
};

} // namespace

void addRadixSort(Suite& suite)
{
    suite.add<RadixSort>("workload.sort");
}

} // namespace clgauge::vulkan

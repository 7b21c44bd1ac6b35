#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/sortedlists.h"

namespace clgauge::opencl {
namespace define {
constexpr Define length{"LENGTH"};
} // namespace define

namespace {

class RadixSort : public WorkloadOn<SortedLists>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SortedLists problem;
        const Program program = session.build("sort.cl", {shape, {define::length, SortedLists::length}});
        const QList<cl::Buffer> buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, problem.keys);
        const Kernel kernel = session.kernel(program, "radixSort",
                                             {{amount.size / SortedLists::length * shape.groupSize}, {shape.groupSize}},
                                             buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "keys", buffers[1], amount.size, problem.sorted);
    }
};

} // namespace

void addRadixSort(Suite& suite)
{
    suite.add<RadixSort>("workload.sort");
}

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/sparserows.h"

namespace clgauge::opencl {
namespace define {
constexpr Define entries{"ENTRIES"};
} // namespace define

namespace {

class SparseProduct : public WorkloadOn<SparseRows>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SparseRows block;
        const Program program = session.build(
            "spmv.cl", {shape, {define::rows, SparseRows::blockRows}, {define::entries, SparseRows::blockEntries}});
        const qint64 entries = amount.size * SparseRows::meanLength;
        const QList<cl::Buffer> buffers =
            session.scratch({4 * entries, 4 * entries, 8 * amount.size, 4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], entries, block.values);
        fillPeriodic(session, buffers[1], entries, block.columns);
        fillPeriodic(session, buffers[2], 2 * amount.size, block.spans);
        fillPeriodic(session, buffers[3], amount.size, block.x);
        const Kernel kernel =
            session.kernel(program, "spmv", {{amount.size}, {shape.groupSize}}, buffers[0], buffers[1], buffers[2],
                           buffers[3], buffers[4], static_cast<cl_uint>(amount.size - 1));
        return roundedJob(session, kernel, "y", buffers[4], amount.size, block.y);
    }
};

} // namespace

void addSparseProduct(Suite& suite)
{
    suite.add<SparseProduct>("workload.spmv");
}

} // namespace clgauge::opencl

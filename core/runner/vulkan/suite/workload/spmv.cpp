#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/sparserows.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

// A device need not take more than four buffers, so each value lies beside its column.
class SparseProduct : public WorkloadOn<Session, SparseRows>
{
public:
    using WorkloadOn::WorkloadOn;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder = SparseRows::ladder(facts);
        ladder.rungs.removeIf(
            [&](Amount amount) { return 8 * SparseRows::meanLength * amount.size > facts.maxAllocation; });
        return ladder;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SparseRows block;
        const Program program = session.build("spmv.comp", Constants(shape)
                                                               .with(define::rows, SparseRows::blockRows)
                                                               .with(Define("ENTRIES"), SparseRows::blockEntries));
        const qint64 entries = amount.size * SparseRows::meanLength;
        const QList<Buffer> buffers = session.scratch({8 * entries, 8 * amount.size, 4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], 2 * entries, tabulated<quint32>(2 * SparseRows::blockEntries, [](qint64 i) {
                         return i % 2 == 0 ? std::bit_cast<quint32>(block.values[i / 2]) : block.columns[i / 2];
                     }));
        fillPeriodic(session, buffers[1], 2 * amount.size, block.spans);
        fillPeriodic(session, buffers[2], amount.size, block.x);
        const Kernel kernel = session.kernel(program, amount.size / shape.groupSize, buffers[0], buffers[1], buffers[2],
                                             buffers[3], static_cast<quint32>(amount.size - 1));
        return roundedJob(session, kernel, "y", buffers[3], amount.size, block.y);
    }
};

} // namespace

void addSparseProduct(Suite& suite)
{
    suite.add<SparseProduct>("workload.spmv");
}

} // namespace clgauge::vulkan

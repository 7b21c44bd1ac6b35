#include "core/runner/problems/contention.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class ContendedAtomics : public WorkloadOn<Session, ContendedCells>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const ContendedCells problem;
        const Program program =
            session.build("atomics.comp", Constants(shape)
                                              .with(Define("BLOCK_ITEMS"), ContendedCells::blockItems)
                                              .with(Define("CELLS"), ContendedCells::cellsPerBlock));
        const qint64 words = amount.size / ContendedCells::blockItems * ContendedCells::cellsPerBlock * 4;
        const QList<Buffer> buffers = session.scratch({4 * amount.size, 4 * words});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const Kernel kernel =
            session.kernel(program, amount.size / shape.groupSize, buffers[0], buffers[1], ContendedCells::rounds);
        return periodicJob(session, {kernel}, "cells", buffers[1], words, problem.cells);
    }
};

} // namespace

void addContendedAtomics(Suite& suite)
{
    suite.add<ContendedAtomics>("workload.atomics");
}

} // namespace clgauge::vulkan

#include "core/runner/opencl/suite/shared/workload.h"
#include "core/runner/problems/contention.h"

namespace clgauge::opencl {
namespace define {
constexpr Define blockItems{"BLOCK_ITEMS"}, cells{"CELLS"};
} // namespace define

namespace {

class ContendedAtomics : public WorkloadOn<ContendedCells>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const ContendedCells problem;
        const Program program = session.build(
            "atomics.cl",
            {shape, {define::blockItems, ContendedCells::blockItems}, {define::cells, ContendedCells::cellsPerBlock}});
        const qint64 words = amount.size / ContendedCells::blockItems * ContendedCells::cellsPerBlock * 4;
        const QList<cl::Buffer> buffers = session.scratch({4 * amount.size, 4 * words});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const Kernel kernel = session.kernel(program, "contend", {{amount.size}, {shape.groupSize}}, buffers[0],
                                             buffers[1], ContendedCells::rounds);
        return periodicJob(session, {kernel}, "cells", buffers[1], words, problem.cells);
    }
};

} // namespace

void addContendedAtomics(Suite& suite)
{
    suite.add<ContendedAtomics>("workload.atomics");
}

} // namespace clgauge::opencl

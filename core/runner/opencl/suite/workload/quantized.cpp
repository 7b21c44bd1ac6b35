#include "core/runner/problems/quantized.h"
#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {

namespace {

class Quantized : public WorkloadOn<QuantizedProduct>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Problem problem;
        const Program program = session.build("quantized.cl", {shape, {define::columns, Problem::columns}});
        const qint64 words = amount.size * Problem::wordsPerRow;
        const qint64 scales = amount.size * Problem::scalesPerRow;
        const QList<cl::Buffer> buffers = session.scratch({4 * words, 2 * scales, 4 * amount.size});
        fillPeriodic(session, buffers[0], words, problem.nibbles);
        fillPeriodic(session, buffers[1], scales, problem.scales);
        const Kernel kernel = session.kernel(program, "quantizedProduct", {{32 * amount.size}, {shape.groupSize}},
                                             buffers[0], buffers[1], session.upload(problem.x), buffers[2]);
        return periodicJob(session, {kernel}, "y", buffers[2], amount.size, problem.y);
    }

private:
    using Problem = QuantizedProduct;
};

} // namespace

void addQuantized(Suite& suite)
{
    suite.add<Quantized>("workload.quantized");
}

} // namespace clgauge::opencl

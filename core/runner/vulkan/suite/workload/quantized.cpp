#include "core/runner/problems/quantized.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

class Quantized : public WorkloadOn<Session, QuantizedProduct>
{
public:
    using WorkloadOn::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const QuantizedProduct problem;
        const Program program =
            session.build("quantized.comp", Constants(shape).with(define::columns, QuantizedProduct::columns));
        const qint64 words = amount.size * QuantizedProduct::wordsPerRow;
        const qint64 scales = amount.size * QuantizedProduct::scalesPerRow;
        const QList<Buffer> buffers = session.scratch({4 * words, 2 * scales, 4 * amount.size});
        fillPeriodic(session, buffers[0], words, problem.nibbles);
        fillPeriodic(session, buffers[1], scales, problem.scales);
        const Kernel kernel = session.kernel(program, 32 * amount.size / shape.groupSize, buffers[0], buffers[1],
                                             session.upload(problem.x), buffers[2]);
        return periodicJob(session, {kernel}, "y", buffers[2], amount.size, problem.y);
    }
};

} // namespace

void addQuantized(Suite& suite)
{
    suite.add<Quantized>("workload.quantized");
}

} // namespace clgauge::vulkan

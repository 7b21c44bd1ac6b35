#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::opencl {
namespace {

class MemoryRead : public Stream
{
public:
    explicit MemoryRead(const TestInfo& test)
        : Stream(test, {.sums = true, .width = metric::vectorWidth(test.id).value_or(1)})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("read.cl", {{define::scalar, "uint"}, shape});
        const cl::Buffer data = session.scratch({amount.size}).first();
        const std::vector<cl_uint> period = randomWords(1);
        fillPeriodic(session, data, amount.size / 4, period);

        const cl::Buffer tally = session.buffer(4 * groups(shape, amount));
        return tallyJob(session, session.kernel(program, "readMemory", range(shape, amount), tally, data), tally,
                        groups(shape, amount),
                        [sums = PeriodicSums(period), words = elementsPerGroup(shape)](qint64 group) {
                            return sums.over(group * words, words);
                        });
    }
};

} // namespace

void addMemoryReads(Suite& suite)
{
    suite.add<MemoryRead>("bandwidth.read");
}

} // namespace clgauge::opencl

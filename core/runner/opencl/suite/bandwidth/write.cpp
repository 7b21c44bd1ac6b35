#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/stream.h"
#include "core/runner/problems/basics/memorywords.h"

namespace clgauge::opencl {
namespace define {
constexpr Define period{"PERIOD"};
} // namespace define

namespace {

class MemoryWrite : public Stream
{
public:
    explicit MemoryWrite(const TestInfo& test)
        : Stream(test, {})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program =
            session.build("write.cl", {{define::scalar, "uint"}, {define::period, patternPeriod}, shape});
        const cl::Buffer data = session.scratch({amount.size}).first();
        const Kernel kernel = session.kernel(program, "writeMemory", range(shape, amount), data);
        // Another seed changes every word, which does the work of poisoning.
        return {.reset = [=, &session] { kernel.setArgument(1, ++session.cached<LastSeed>().value); },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int) {
                        expectPeriodic(session, "data", data, amount.size / 4,
                                       wordsWrittenFor(session.cached<LastSeed>().value));
                    }};
    }
};

} // namespace

void addMemoryWrite(Suite& suite)
{
    suite.add<MemoryWrite>("bandwidth.write");
}

} // namespace clgauge::opencl

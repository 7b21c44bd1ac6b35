#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::opencl {
namespace define {
constexpr Define period{"PERIOD"};
} // namespace define

namespace {

std::vector<cl_uint> wordsWrittenFor(cl_uint seed)
{
    std::vector<cl_uint> period(patternPeriod);
    for (cl_uint i = 0; i < patternPeriod; ++i) {
        const cl_uint word = (i + seed) * 0x9E3779B1;
        period[i] = word ^ word >> 15;
    }
    return period;
}

struct LastSeed {
    cl_uint value = 0;
};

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

#include "core/runner/problems/basics/memorywords.h"
#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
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
        const Program program = session.build("write.comp", Constants(shape).with(Define("PERIOD"), patternPeriod));
        const Buffer data = session.scratch({amount.size}).first();
        const Kernel kernel = session.kernel(program, groups(shape, amount), data, 0U);
        // Another seed changes every word, which does the work of poisoning.
        return {.reset = [=, &session] { kernel.setNumber(0, ++session.cached<LastSeed>().value); },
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

} // namespace clgauge::vulkan

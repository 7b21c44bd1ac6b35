#include "core/runner/vulkan/suite/shared/stream.h"

namespace clgauge::vulkan {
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
        const Program program = session.build("read.comp", shape);
        const qint64 count = groups(shape, amount);
        const QList<Buffer> buffers = session.scratch({amount.size, 4 * count});
        const std::vector<quint32> period = randomWords(1);
        fillPeriodic(session, buffers[0], amount.size / 4, period);
        return tallyJob(session, session.kernel(program, count, buffers[1], buffers[0]), buffers[1], count,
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

} // namespace clgauge::vulkan

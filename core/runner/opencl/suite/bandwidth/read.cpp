#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/peak.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::benchmarks {
namespace {

class MemoryRead : public Stream
{
public:
    explicit MemoryRead(int width)
        : Stream({QStringLiteral("bandwidth.read.x%1").arg(width), QT_TRANSLATE_NOOP("Benchmark", "Memory read"),
                  QT_TRANSLATE_NOOP("Benchmark", "How fast a kernel reads a buffer that is too large for the caches."),
                  Unit::gigabytesPerSecond(), 1},
                 {.sums = true, .width = width})
    {
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("read.cl", "-DSCALAR=uint " + shape.options());
        const cl::Buffer data = session.scratch({scale.size}).first();
        const std::vector<cl_uint> period = randomWords(1);
        fillPeriodic(session, data, scale.size / 4, period);

        const cl::Buffer tally = session.buffer(4 * groups(shape, scale));
        return tallyJob(session, session.kernel(program, "readMemory", range(shape, scale), tally, data), tally,
                        groups(shape, scale),
                        [sums = PeriodicSums(period), words = elementsPerGroup(shape)](qint64 group) {
                            return sums.over(group * words, words);
                        });
    }
};

} // namespace

void addMemoryReads(Benchmarks& list)
{
    for (const int width : vectorWidths)
        list.push_back(std::make_unique<MemoryRead>(width));
}

} // namespace clgauge::benchmarks

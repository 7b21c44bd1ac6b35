#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::benchmarks {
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
    MemoryWrite()
        : Stream({"bandwidth.write", QT_TRANSLATE_NOOP("Benchmark", "Memory write"),
                  QT_TRANSLATE_NOOP("Benchmark", "How fast a kernel fills a buffer that is too large for the caches."),
                  Unit::gigabytesPerSecond(), 1},
                 {})
    {
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build(
            "write.cl", QStringLiteral("-DSCALAR=uint -DPERIOD=%1 %2").arg(patternPeriod).arg(shape.options()));
        const cl::Buffer data = session.scratch({scale.size}).first();
        const Kernel kernel = session.kernel(program, "writeMemory", range(shape, scale), data);
        // Another seed changes every word, which does the work of poisoning.
        return {.reset = [=, &session] { kernel.setArgument(1, ++session.kept<LastSeed>().value); },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int) {
                        expectPeriodic(session, "data", data, scale.size / 4,
                                       wordsWrittenFor(session.kept<LastSeed>().value));
                    }};
    }
};

} // namespace

void addMemoryWrite(Benchmarks& list)
{
    list.push_back(std::make_unique<MemoryWrite>());
}

} // namespace clgauge::benchmarks

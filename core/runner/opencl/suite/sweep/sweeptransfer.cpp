#include "core/runner/opencl/suite/shared/hostmemory.h"
#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::benchmarks {
namespace {

class TransferPoint : public SizeSweep
{
public:
    explicit TransferPoint(qint64 bytes)
        : SizeSweep(
            {"sweep.transfer", QT_TRANSLATE_NOOP("Benchmark", "Transfer rate by size"),
             QT_TRANSLATE_NOOP("Benchmark", "One write from page-locked host memory. A small one is mostly overhead."),
             Unit::gigabytesPerSecond(), 1},
            bytes)
    {
    }

    // It needs no compiler, but a source and a target on both sides.
    Support support(const DeviceFacts& facts) const override { return supportOfBuffers(facts, 8); }

    Ladder ladder(const DeviceFacts&, const Shape&) const override
    {
        Ladder ladder{.rungs = {{smallestBytes}}, .preferredSize = bytes(), .requiredSize = bytes()};
        for (qint64 size = 2 * smallestBytes; size <= bytes(); size *= 2)
            ladder.rungs << Scale{size};
        return ladder;
    }

    double work(const Shape&, Scale scale) const override { return static_cast<double>(scale.size); }

    Job prepare(Session& session, const Shape&, Scale scale) const override
    {
        const auto areas = TransferAreas::of(session, HostMemory::Kind::Pinned, scale.size);
        const auto offset = std::make_shared<qint64>();
        return {
            .reset = [=] { *offset = areas->nextOffset(); },
            .launch =
                [=, &session] {
                    session.queue().enqueueWriteBuffer(areas->deviceTarget(), CL_FALSE, 0, scale.size,
                                                       areas->hostSource() + *offset);
                },
            .check = [=](int) { areas->expectOnDevice(scale.size, *offset); },
            .review = [=, &session](double seconds) { return requireRealCopy(session.facts(), scale.size, seconds); }};
    }
};

} // namespace

void addTransferSweep(Benchmarks& list)
{
    addSweepPoints<TransferPoint>(list, 128 * mebibyte);
}

} // namespace clgauge::benchmarks

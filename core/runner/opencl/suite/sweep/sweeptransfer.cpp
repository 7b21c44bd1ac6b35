#include "core/runner/opencl/suite/shared/hostmemory.h"
#include "core/runner/opencl/suite/shared/sweep.h"

namespace clgauge::opencl {
namespace {

class TransferPoint : public SizeSweep
{
public:
    using SizeSweep::SizeSweep;

    // It needs no compiler, but a source and a target on both sides.
    Support support(const DeviceFacts& facts) const override { return supportOfBuffers(facts, 8); }

    Ladder ladder(const DeviceFacts&, const Shape&) const override
    {
        Ladder ladder{.rungs = {{smallestBytes}}, .preferredSize = bytes(), .requiredSize = bytes()};
        for (qint64 size = 2 * smallestBytes; size <= bytes(); size *= 2)
            ladder.rungs << Amount{size};
        return ladder;
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape&, Amount amount) const override
    {
        const auto areas = TransferAreas::of(session, HostMemory::Kind::Pinned, amount.size);
        const auto offset = std::make_shared<qint64>();
        return {
            .reset = [=] { *offset = areas->nextOffset(); },
            .launch =
                [=, &session] {
                    session.queue().enqueueWriteBuffer(areas->deviceTarget(), CL_FALSE, 0, amount.size,
                                                       areas->hostSource() + *offset);
                },
            .check = [=](int) { areas->expectOnDevice(areas->hostSource(), amount.size, *offset); },
            .review = [=, &session](double seconds) { return requireRealCopy(session.facts(), amount.size, seconds); }};
    }
};

} // namespace

void addTransferPoints(Suite& suite)
{
    suite.add<TransferPoint>("sweep.transfer");
}

} // namespace clgauge::opencl

#pragma once

#include "core/runner/harness/test.h"
#include "core/runner/problems/kinds/jobs.h"

namespace clgauge::problems {

// A kernel that computes in registers alone, and adds one word for each work-item to a tally. An amount is the number
// of work-items and of their loop's iterations.
template<typename Session>
class Peak : public harness::Benchmark<Session>
{
public:
    using harness::Benchmark<Session>::Benchmark;

    harness::Ladder ladder(const typename Session::Facts& facts, const harness::Shape& shape) const override
    {
        const qint64 twoGroups = 2 * shape.groupSize;
        const qint64 round = qint64{facts.computeUnits} * shape.groupSize;
        harness::Ladder ladder{.rungs = {{twoGroups, 3}, {twoGroups, 16}, {twoGroups, 64}}, .preferredSize = 8 * round};
        // An operating system takes milliseconds to spread newly woken threads over its cores.
        if (facts.isCpu)
            ladder.targetSeconds = 0.025;
        for (qint64 items = twoGroups; items < 2 * round; items *= 4)
            ladder.rungs << harness::Amount{items, mostIterations};
        // From here on, every compute unit gets the same number of groups.
        for (qint64 items = 2 * round; items <= 8 * harness::mebibyte; items *= 2)
            ladder.rungs << harness::Amount{items, mostIterations};
        return ladder;
    }

protected:
    // Work-items start from their id modulo 4, so the host needs to work out only so many results.
    static harness::Job peakJob(Session& session, const typename Session::Kernel& kernel,
                                const typename Session::Buffer& tally, harness::Amount amount,
                                const std::function<quint32(quint32 start)>& result)
    {
        const std::array results{result(0), result(1), result(2), result(3)};
        return tallyJob(session, kernel, tally, amount.size, [results](qint64 i) { return results[i % 4]; });
    }

private:
    // Halves hold the chains' values exactly for this long. It is also far below the 65,535 at which llvmpipe ends
    // loops.
    static constexpr qint64 mostIterations = 256;
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of bytes.
template<typename Binding>
class Histogram : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 128 * kibibyte, gibibyte, {1});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        // With fewer, the global atomics set the pace, and their speed depends on where the bins happen to lie.
        constexpr int wordsPerItem = 64;
        constexpr int binCount = 256;
        const auto period = randomWords(1);
        const qint64 words = amount.size / 4;
        std::array<quint32, binCount> counts{};
        for (qint64 i = 0; i < patternPeriod; ++i) {
            for (int shift = 0; shift < 32; shift += 8)
                counts.at(period[i] >> shift & 0xFF) += words / patternPeriod + (i < words % patternPeriod ? 1 : 0);
        }

        const auto program =
            Binding::build(session, {"histogram", {shape, Constant{harness::Define("WORDS"), wordsPerItem}}});
        const auto data = session.scratch({amount.size}).first();
        const auto bins = session.buffer(sizeof counts);
        fillPeriodic(session, data, words, period);
        const auto kernel =
            Binding::kernel(session, program, "histogram", Launch::over(words / wordsPerItem, shape), data, bins);
        return {.reset = [=, &session] { session.write(bins, std::vector<quint32>(binCount)); },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int launches) {
                        expectEach("bins", session.template read<quint32>(bins, binCount),
                                   [&](qint64 bin) { return launches * counts.at(bin); });
                    },
                .launchesPerCheck = 256};
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of work-items. An item is one random number.
template<typename Binding>
class RandomPoints : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {4});
    }

    double work(const Shape&, Amount amount) const override { return 4.0 * draws * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const auto hits = session.scratch({4 * amount.size}).first();
        const auto kernel = Binding::kernel(session, Binding::build(session, {"random", {shape}}), "randomPoints",
                                            Launch::over(amount.size, shape), hits, streams, draws);
        std::vector<quint32> expected(streams);
        for (quint32 stream = 0; stream < streams; ++stream)
            expected[stream] = hitsOf(stream);
        return repeatingJob<quint32>(
            session, kernel, "hits", hits, amount.size, streams,
            [expected](const auto& found) { expectEach("hits", found, [&](qint64 i) { return expected[i]; }); });
    }

private:
    static constexpr quint32 streams = 8 * 127;
    static constexpr quint32 draws = 16;

    static std::array<quint32, 4> philox(quint32 counter, quint32 key)
    {
        std::array<quint32, 4> x{counter};
        for (quint32 round = 0; round < 10; ++round) {
            const quint64 first = quint64{0xD2511F53} * x[0];
            const quint64 second = quint64{0xCD9E8D57} * x[2];
            x = {static_cast<quint32>(second >> 32) ^ x[1] ^ (key + round * 0x9E3779B9), static_cast<quint32>(second),
                 static_cast<quint32>(first >> 32) ^ x[3] ^ (round * 0xBB67AE85), static_cast<quint32>(first)};
        }
        return x;
    }

    static quint32 hitsOf(quint32 stream)
    {
        const auto square = [](quint32 number) { return (number >> 17) * (number >> 17); };
        quint32 hits = 0;
        for (quint32 draw = 0; draw < draws; ++draw) {
            const auto numbers = philox(draw, stream);
            for (const int x : {0, 2})
                hits += square(numbers.at(x)) + square(numbers.at(x + 1)) < 1U << 30 ? 1 : 0;
        }
        return hits;
    }
};

} // namespace clgauge::problems

#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class MixedPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto kept = [](int weights) {
            return Shape::inGroups({Phrase::KeptWeights, weights}, Shape::Use::Gpu, 128,
                                   {{define::steps, weights > 32 ? steps : 2 * steps}, {define::chains, weights}})
                .addedIn(3);
        };
        return {kept(facts.info.isNvidiasOwn() ? 64 : 32), kept(20),
                Shape::inGroups({}, Shape::Use::Anywhere, 128, {{define::steps, steps}})};
    }

    // Widening and changing the halves is not counted.
    double work(const Shape& shape, Amount amount) const override
    {
        const int sums = shape[define::chains] > 0 ? 2 * shape[define::chains] : 8 * 8;
        return 2.0 * sums * shape[define::steps] * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        if (const qint64 weights = shape[define::chains]) {
            return prepareTally(session, session.build("mixedweights.comp", shape), amount, -1, [&](quint32 start) {
                return keptWeightsResult(weights, shape[define::steps] * amount.iterations, start);
            });
        }
        return prepareTally(session, session.build("mixedpeak.comp", shape), amount, -1,
                            [&](quint32 start) { return mixedSumsResult(steps * amount.iterations, start); });
    }

private:
    static constexpr int steps = 8;
};

} // namespace

void addMixedPeak(Suite& suite)
{
    suite.add<MixedPeak>("fp16.mixed");
}

} // namespace clgauge::vulkan

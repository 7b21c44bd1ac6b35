#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class MixedPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        return {Shape::inGroups({}, Shape::Use::Anywhere, 128, {{define::steps, steps}})};
    }

    // Widening the halves and changing their signs is not counted.
    double work(const Shape&, Amount amount) const override
    {
        return 2.0 * 8 * 8 * steps * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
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

#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class FloatPeak : public ChainPeak
{
public:
    FloatPeak(const TestInfo& test, const char* type)
        : ChainPeak(test)
        , m_type(type)
    {
    }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> all = ChainPeak::shapes(facts);
        // NVIDIA's compiler sees through a first lane to which 0 is added, and then a pair has only one other.
        if (facts.info.isNvidiasOwn() && info().facts.needs == Feature::Halves && all[1][define::width] == 2)
            all.insert(2, all[1].varied(Phrase::OwnFactor, Define("OWN_FACTOR"), 1, 3));
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Constants constants = Constants(shape)
                                        .with(define::scalar, m_type)
                                        .with(Define("DISTINCT_LANES"), info().facts.needs == Feature::Halves);
        return prepareTally(session, session.build("floatpeak.comp", constants), amount, -1,
                            [&](quint32 start) { return floatChainsResult(lanes(shape), amount.iterations, start); });
    }

private:
    QString m_type;
};

} // namespace

void addFloatPeaks(Suite& suite)
{
    suite.add<FloatPeak>("fp16", "float16_t");
    suite.add<FloatPeak>("fp32", "float");
    suite.add<FloatPeak>("fp64", "double");
}

} // namespace clgauge::vulkan

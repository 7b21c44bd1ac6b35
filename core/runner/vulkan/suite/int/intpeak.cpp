#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class IntPeak : public ChainPeak
{
public:
    IntPeak(const TestInfo& test, int bits)
        : ChainPeak(test)
        , m_bits(bits)
    {
    }

    Support support(const DeviceFacts& facts) const override { return facts.supportOfIntegers(m_bits); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> all = ChainPeak::shapes(facts);
        if (facts.info.isNvidiasOwn() || facts.info.vendor() == GpuVendor::Amd)
            return all;
        all.insert(2, all[1].varied(Phrase::OwnAddends, Define("PER_LANE"), 1, 3));
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("intpeak.comp", Constants(shape).with(define::bits, m_bits));
        return prepareTally(session, program, amount, -1, [&](quint32 start) {
            return integerChainsResult(m_bits, lanes(shape), amount.iterations, shape[define::steps], start);
        });
    }

private:
    int m_bits;
};

} // namespace

void addIntPeaks(Suite& suite)
{
    for (const int bits : {8, 16, 32, 64})
        suite.add<IntPeak>("int.i" + QString::number(bits), bits);
}

} // namespace clgauge::vulkan

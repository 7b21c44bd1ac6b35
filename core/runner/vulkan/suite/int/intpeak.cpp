#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

constexpr Define countedBits{"COUNTED_BITS"};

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
        // NVIDIA has no narrow multiplier, and its compiler cuts each result down though only the last needs that.
        if (facts.info.isNvidiasOwn() && m_bits < 32)
            all.insert(2, all[0].varied(Phrase::InWholeRegisters, countedBits, m_bits, 3));
        if (facts.info.isNvidiasOwn() || facts.info.vendor() == GpuVendor::Amd)
            return all;
        all.insert(2, all[1].varied(Phrase::OwnAddends, Define("PER_LANE"), 1, 3));
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program =
            session.build("intpeak.comp", Constants(shape).with(define::bits, shape[countedBits] ? 32 : m_bits));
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

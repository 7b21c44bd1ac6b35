#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::opencl {
namespace define {
constexpr Define integerBits{"INTEGER_BITS"}, inShorts{"IN_SHORTS"};
} // namespace define

namespace {

struct IntegerType {
    const char* name;
    int bits;
};

// x -> x * factor + offset, modulo 2^64.
struct Affine {
    quint64 factor = 1;
    quint64 offset = 0;

    Affine then(Affine next) const { return {factor * next.factor, offset * next.factor + next.offset}; }

    Affine repeated(qint64 times) const
    {
        if (times == 0)
            return {};
        const Affine most = then(*this).repeated(times / 2);
        return times % 2 == 0 ? most : most.then(*this);
    }
};

class IntPeak : public ChainPeak
{
public:
    IntPeak(const TestInfo& test, const IntegerType& type)
        : ChainPeak(test, type.bits == 24 ? 4 : type.bits / 8)
        , m_type(type)
    {
    }

    QList<Shape> vendorShapes(const DeviceFacts& facts) const override
    {
        if (facts.vendor == GpuVendor::Amd && m_type.bits == 24)
            return {pairShape(std::max(8, width()), true)};
        if (facts.vendor == GpuVendor::Nvidia || (m_type.bits != 8 && (m_type.bits != 16 || width() > 1)))
            return {};
        const int chains = std::max(1, 8 / width());
        return {Shape::inGroups(
            Phrase::InShorts, Shape::Use::Unproven, 256,
            {{define::chains, chains}, {define::steps, 512 / (chains * width())}, {define::inShorts, 1}})};
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        if (shape[define::pairs])
            return preparePairs(session, options(shape, m_type.name) << BuildOption(define::bits, 24), shape, amount);
        const QString scalar = shape[define::inShorts] ? "ushort" : m_type.name;
        const Program program =
            session.build("intpeak.cl", options(shape, scalar) << BuildOption(define::integerBits, m_type.bits));
        return prepareTally(session, program, "intPeak", shape, amount, -1,
                            [&](cl_uint start) { return result(shape, amount, start); });
    }

private:
    cl_uint result(const Shape& shape, Amount amount, cl_uint start) const
    {
        const quint64 a = -(m_type.bits == 24 ? quint64{1} : quint64{0x9E3779B97F4A7C15});
        const Affine chain =
            Affine{a, a ^ 0x55}.then({a, a ^ 0x2A}).repeated(amount.iterations * shape[define::steps] / 2);
        const quint64 mask = m_type.bits < 24 ? (1U << m_type.bits) - 1 : ~quint64{0};
        quint64 sum = static_cast<cl_uint>(Affine{1664525}.repeated(amount.iterations).factor);
        for (int lane = 0; lane < shape[define::chains] * width(); ++lane)
            sum += ((start + lane) * chain.factor + chain.offset) & mask;
        return static_cast<cl_uint>(m_type.bits == 64 ? sum ^ (sum >> 32) : sum);
    }

    IntegerType m_type;
};

} // namespace

void addIntPeaks(Suite& suite)
{
    for (const IntegerType type : {IntegerType{"uchar", 8}, {"ushort", 16}, {"int", 24}, {"uint", 32}, {"ulong", 64}})
        suite.add<IntPeak>("int.i" + QString::number(type.bits), type);
}

} // namespace clgauge::opencl

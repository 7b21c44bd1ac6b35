#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

struct IntegerType {
    const char* name;
    int bits;
    const char* title;
    const char* description;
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
    IntPeak(const IntegerType& type, int width)
        : ChainPeak(
            {QStringLiteral("int.i%1.x%2").arg(type.bits).arg(width), type.title, type.description, Unit::giops(), 1},
            type.bits == 24 ? 4 : type.bits / 8, width)
        , m_type(type)
    {
    }

    Support support(const DeviceFacts& facts) const override
    {
        return m_type.bits == 64
                   ? Support::ofFeature(facts, QT_TRANSLATE_NOOP("Saved", "64-bit arithmetic"), facts.hasInt64)
                   : Support::ofKernels(facts);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build(
            "intpeak.cl", options(shape, m_type.name) + QStringLiteral(" -DINTEGER_BITS=%1").arg(m_type.bits));
        return prepareTally(session, program, "intPeak", shape, scale, -1,
                            [&](cl_uint start) { return result(shape, scale, start); });
    }

private:
    cl_uint result(const Shape& shape, Scale scale, cl_uint start) const
    {
        const quint64 a = -(m_type.bits == 24 ? quint64{1} : quint64{0x9E3779B97F4A7C15});
        const Affine chain = Affine{a, a ^ 0x55}.then({a, a ^ 0x2A}).repeated(scale.iterations * shape["STEPS"] / 2);
        const quint64 mask = m_type.bits < 24 ? (1U << m_type.bits) - 1 : ~quint64{0};
        quint64 sum = static_cast<cl_uint>(Affine{1664525}.repeated(scale.iterations).factor);
        for (int lane = 0; lane < shape["CHAINS"] * width(); ++lane)
            sum += ((start + lane) * chain.factor + chain.offset) & mask;
        return static_cast<cl_uint>(m_type.bits == 64 ? sum ^ (sum >> 32) : sum);
    }

    IntegerType m_type;
};

constexpr std::array integerTypes{
    IntegerType{"uchar", 8, QT_TRANSLATE_NOOP("Benchmark", "int8"),
                QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 8-bit integers.")},
    IntegerType{"ushort", 16, QT_TRANSLATE_NOOP("Benchmark", "int16"),
                QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 16-bit integers.")},
    IntegerType{"int", 24, QT_TRANSLATE_NOOP("Benchmark", "int24"),
                QT_TRANSLATE_NOOP("Benchmark",
                                  "The peak rate of mad24, a multiply-add that some GPUs do faster than a full one.")},
    IntegerType{"uint", 32, QT_TRANSLATE_NOOP("Benchmark", "int32"),
                QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 32-bit integers.")},
    IntegerType{"ulong", 64, QT_TRANSLATE_NOOP("Benchmark", "int64"),
                QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 64-bit integers.")},
};

} // namespace

void addIntPeaks(Benchmarks& list)
{
    for (const IntegerType& type : integerTypes) {
        for (const int width : vectorWidths)
            list.push_back(std::make_unique<IntPeak>(type, width));
    }
}

} // namespace clgauge::benchmarks

#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

struct Precision {
    const char* type;
    int bits;
    const char* title;
    const char* description;
    Support (*support)(const DeviceFacts&);
};

class FloatPeak : public ChainPeak
{
public:
    FloatPeak(const Precision& precision, int width)
        : ChainPeak({QStringLiteral("fp%1.x%2").arg(precision.bits).arg(width), precision.title, precision.description,
                     Unit::gflops(), 1},
                    precision.bits / 8, width)
        , m_precision(precision)
    {
    }

    Support support(const DeviceFacts& facts) const override { return m_precision.support(facts); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("floatpeak.cl", options(shape, m_precision.type)
                                                                  + QStringLiteral(" -DBITS=%1").arg(m_precision.bits));
        const qint64 lanes = shape["CHAINS"] * width();
        return prepareTally(session, program, "floatPeak", shape, scale, -1, [&](cl_uint start) {
            return lanes * (start + 4 * scale.iterations) + lanes * (lanes - 1) / 2;
        });
    }

private:
    Precision m_precision;
};

void addWidths(Benchmarks& list, const Precision& precision)
{
    for (const int width : vectorWidths)
        list.push_back(std::make_unique<FloatPeak>(precision, width));
}

} // namespace

void addHalfPeaks(Benchmarks& list)
{
    addWidths(list, {"half", 16, QT_TRANSLATE_NOOP("Benchmark", "fp16"),
                     QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 16-bit floating-point numbers."),
                     Support::ofHalves});
}

void addFloatPeaks(Benchmarks& list)
{
    addWidths(list, {"float", 32, QT_TRANSLATE_NOOP("Benchmark", "fp32"),
                     QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 32-bit floating-point numbers."),
                     Support::ofKernels});
    addWidths(list, {"double", 64, QT_TRANSLATE_NOOP("Benchmark", "fp64"),
                     QT_TRANSLATE_NOOP("Benchmark", "The peak rate of multiply-adds on 64-bit floating-point numbers."),
                     Support::ofDoubles});
}

} // namespace clgauge::benchmarks

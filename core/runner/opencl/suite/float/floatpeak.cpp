#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::opencl {
namespace {

class FloatPeak : public ChainPeak
{
public:
    FloatPeak(const TestInfo& test, const char* type, int bits)
        : ChainPeak(test, bits / 8)
        , m_type(type)
        , m_bits(bits)
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program =
            session.build("floatpeak.cl", options(shape, m_type) << BuildOption(define::bits, m_bits));
        const qint64 lanes = shape[define::chains] * width();
        return prepareTally(session, program, "floatPeak", shape, amount, -1, [&](cl_uint start) {
            return lanes * (start + 4 * amount.iterations) + lanes * (lanes - 1) / 2;
        });
    }

private:
    const char* m_type;
    int m_bits;
};

} // namespace

void addFloatPeaks(Suite& suite)
{
    suite.add<FloatPeak>("fp16", "half", 16);
    suite.add<FloatPeak>("fp32", "float", 32);
    suite.add<FloatPeak>("fp64", "double", 64);
}

} // namespace clgauge::opencl

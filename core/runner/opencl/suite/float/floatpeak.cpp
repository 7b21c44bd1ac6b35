#include "core/runner/opencl/suite/shared/peak.h"
#include "core/runner/problems/basics/chains.h"

namespace clgauge::opencl {
namespace define {
constexpr Define sharedFactor{"SHARED_FACTOR"};
} // namespace define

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

    QList<Shape> vendorShapes(const DeviceFacts& facts) const override
    {
        QList<Shape> shapes;
        if (facts.vendor == GpuVendor::Nvidia && m_bits == 16 && width() > 4) {
            shapes << Shape::inGroups(Phrase::SharedFactor, Shape::Use::Gpu, 256,
                                      {{define::chains, 16 / width()}, {define::steps, 64}, {define::sharedFactor, 1}});
        }
        // Which count of lanes lets RDNA 3 pair its registers differs from compiler to compiler.
        for (const int lanes : width() > 2 ? QList{8, 16} : QList{2, 8}) {
            if (facts.vendor != GpuVendor::Nvidia && m_bits < 64 && lanes >= width())
                shapes << pairShape(lanes, m_bits == 16);
        }
        return shapes;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const BuildOptions all = options(shape, m_type) << BuildOption(define::bits, m_bits);
        if (shape[define::pairs])
            return preparePairs(session, all, shape, amount);
        const qint64 lanes = shape[define::chains] * width();
        return prepareTally(session, session.build("floatpeak.cl", all), "floatPeak", shape, amount, -1,
                            [&](cl_uint start) { return floatChainsResult(lanes, amount.iterations, start); });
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

#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::opencl {
namespace define {
constexpr Define pairs{"PAIRS"}, sharedFactor{"SHARED_FACTOR"};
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

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> shapes = ChainPeak::shapes(facts);
        const auto add = [&](const SavedText& what, Shape::Use use, int chains, int steps, Define form) {
            const QMap<Define, int> defines{{define::chains, chains}, {define::steps, steps}, {form, 1}};
            shapes.insert(std::ranges::find(std::as_const(shapes), Shape::Use::Fallback, &Shape::use),
                          Shape::inGroups(what, use, 256, defines).addedIn(2));
        };
        if (facts.vendor != GpuVendor::Nvidia && m_bits < 64) {
            // Which count of lanes lets RDNA 3 pair its registers differs from compiler to compiler.
            for (const int lanes : {2, 8, 16}) {
                const int chains = lanes / width();
                if (chains > 0 && (lanes < 16 || width() > 2))
                    add({Phrase::Pairs, chainsName(2 * chains)}, Shape::Use::Unproven, chains, 1024 / lanes,
                        define::pairs);
            }
        } else if (m_bits == 16 && width() > 4) {
            add(Phrase::SharedFactor, Shape::Use::Gpu, 16 / width(), 64, define::sharedFactor);
        }
        return shapes;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const bool isPairs = shape[define::pairs];
        const Program program = session.build(isPairs ? "floatpairs.cl" : "floatpeak.cl",
                                              options(shape, m_type) << BuildOption(define::bits, m_bits));
        const qint64 lanes = shape[define::chains] * width();
        return prepareTally(
            session, program, isPairs ? "floatPairs" : "floatPeak", shape, amount, -1, [&](cl_uint start) {
                return lanes * (start + (isPairs ? 1 : 0) + 4 * amount.iterations) + lanes * (lanes - 1) / 2;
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

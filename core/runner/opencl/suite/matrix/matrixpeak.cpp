#include "core/runner/opencl/suite/shared/matrixunits.h"
#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::opencl {
namespace {

struct MatrixType {
    Define define;
    int depth; // The products that one instruction adds to each sum.
    cl_int ones; // As many as fill a register.
    bool takesBack = false; // See TAKE_BACK in the kernel.
    int sumsPerRegister = 1;
    bool needsAda = false;
};

class MatrixPeak : public Peak
{
public:
    MatrixPeak(const TestInfo& test, const MatrixType& type)
        : Peak(test)
        , m_type(type)
    {
    }

    Support support(const DeviceFacts& facts) const override
    {
        const Support units = Peak::support(facts);
        // Products of fp8 came with PTX 8.4, which older drivers cannot assemble.
        const bool isTooOld = units.level == Support::Level::Present && m_type.needsAda
                              && (facts.nvidiaComputeCapability < 89 || facts.nvidiaDriverBranch < 550);
        return isTooOld ? Support::missing(Phrase::NeedsAda) : units;
    }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        if (isDouble() && hasWideDoubles(facts))
            return {{SavedText("mma.sync m16n8k8"),
                     Anywhere,
                     256,
                     {{define::chains, 4}, {define::steps, 4}, {define::wideDoubles, 1}}}};
        if (isDouble())
            return {{SavedText("mma.sync m8n8k4"), Anywhere, 256, {{define::chains, 4}, {define::steps, 4}}}};
        QList<Shape> shapes{{SavedText("mma.sync"), Anywhere, 128, {{define::chains, 4}, {define::steps, 16}}}};
        if (takesSm90a(facts))
            shapes << Shape{SavedText("wgmma"),
                            Optional,
                            256,
                            {{define::chains, 16}, {define::steps, m_type.takesBack ? 32 : 8}, {define::sm90a, 1}}};
        return shapes;
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 2.0
               * static_cast<double>(amount.size * m_type.sumsPerRegister * sumsOf(shape) * productsOf(shape, amount));
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const BuildOptions type{BuildOption::flag(m_type.define),
                                isDouble() ? BuildOption(define::bits, 64) : BuildOption()};
        const Program program = buildForMatrixUnits(session, "matrixpeak.cl", shape, type);
        const qint64 sums = sumsOf(shape);
        return prepareTally(session, program, "matrixPeak", shape, amount, m_type.ones, [&](cl_uint start) {
            const qint64 added = m_type.takesBack ? amount.iterations : productsOf(shape, amount);
            return m_type.sumsPerRegister * (sums * (start + added) + sums * (sums - 1) / 2);
        });
    }

private:
    bool isDouble() const { return info().facts.bound == Bound::MatrixFp64; }
    static qint64 sumsOf(const Shape& shape) { return 4 * shape[define::chains]; }
    qint64 productsOf(const Shape& shape, Amount amount) const
    {
        return amount.iterations * shape[define::steps] * m_type.depth;
    }

    MatrixType m_type;
};

} // namespace

void addMatrixPeaks(Suite& suite)
{
    suite.add<MatrixPeak>("matrix.fp16", MatrixType{Define("FP16"), 16, 0x3C003C00});
    suite.add<MatrixPeak>("matrix.bf16", MatrixType{Define("BF16"), 16, 0x3F803F80});
    suite.add<MatrixPeak>("matrix.fp16.half", MatrixType{Define("HALF_SUMS"), 16, 0x3C003C00, true, 2});
    suite.add<MatrixPeak>("matrix.fp8.e4m3", MatrixType{Define("E4M3"), 32, 0x38383838, true, 1, true});
    suite.add<MatrixPeak>("matrix.tf32", MatrixType{Define("TF32"), 8, 0x3F800000});
    suite.add<MatrixPeak>("matrix.fp64", MatrixType{Define("FP64"), 8, 1});
    suite.add<MatrixPeak>("matrix.int8", MatrixType{Define("INT8"), 32, 0x01010101});
}

} // namespace clgauge::opencl

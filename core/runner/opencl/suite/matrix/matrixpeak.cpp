#include "core/runner/opencl/suite/shared/matrixunits.h"
#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::benchmarks {
namespace {

struct MatrixType {
    const char* name;
    int depth; // The products that one instruction adds to each sum.
    cl_int ones; // As many as fill a register.
    const char* title;
    const char* description;
};

class MatrixPeak : public Peak
{
public:
    explicit MatrixPeak(const MatrixType& type)
        : Peak({QStringLiteral("matrix.") + type.name, type.title, type.description,
                qstrcmp(type.name, "int8") == 0 ? Unit::giops() : Unit::gflops(), 1})
        , m_type(type)
    {
    }

    Support support(const DeviceFacts& facts) const override { return supportOfMatrixUnits(facts); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        if (isDouble() && hasWideDoubles(facts))
            return {{"mma.sync m16n8k8", Anywhere, 256, {{"CHAINS", 4}, {"STEPS", 4}, {"WIDE_DOUBLES", 1}}}};
        if (isDouble())
            return {{"mma.sync m8n8k4", Anywhere, 256, {{"CHAINS", 4}, {"STEPS", 4}}}};
        QList<Shape> shapes{{"mma.sync", Anywhere, 128, {{"CHAINS", 4}, {"STEPS", 16}}}};
        if (takesSm90a(facts))
            shapes << Shape{"wgmma", Optional, 256, {{"CHAINS", 16}, {"STEPS", 8}, {"SM_90A", 1}}};
        return shapes;
    }

    double work(const Shape& shape, Scale scale) const override
    {
        return 2.0 * static_cast<double>(scale.size * sumsOf(shape) * productsOf(shape, scale));
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const QString type = "-D" + QString::fromLatin1(m_type.name).toUpper() + (isDouble() ? " -DBITS=64" : "");
        const Program program = buildForMatrixUnits(session, "matrixpeak.cl", shape, type);
        const qint64 sums = sumsOf(shape);
        return prepareTally(session, program, "matrixPeak", shape, scale, m_type.ones, [&](cl_uint start) {
            return sums * (start + productsOf(shape, scale)) + sums * (sums - 1) / 2;
        });
    }

private:
    bool isDouble() const { return qstrcmp(m_type.name, "fp64") == 0; }
    static qint64 sumsOf(const Shape& shape) { return 4 * shape["CHAINS"]; }
    qint64 productsOf(const Shape& shape, Scale scale) const
    {
        return scale.iterations * shape["STEPS"] * m_type.depth;
    }

    MatrixType m_type;
};

constexpr std::array matrixTypes{
    MatrixType{"fp16", 16, 0x3C003C00, QT_TRANSLATE_NOOP("Benchmark", "Matrix fp16"),
               QT_TRANSLATE_NOOP("Benchmark", "The matrix units' peak rate on halves, summed in single precision.")},
    MatrixType{"bf16", 16, 0x3F803F80, QT_TRANSLATE_NOOP("Benchmark", "Matrix bf16"),
               QT_TRANSLATE_NOOP("Benchmark", "The matrix units' peak rate on bfloat16, summed in single precision.")},
    MatrixType{"tf32", 8, 0x3F800000, QT_TRANSLATE_NOOP("Benchmark", "Matrix tf32"),
               QT_TRANSLATE_NOOP("Benchmark", "The matrix units' peak rate on floats with a shortened fraction.")},
    MatrixType{"fp64", 8, 1, QT_TRANSLATE_NOOP("Benchmark", "Matrix fp64"),
               QT_TRANSLATE_NOOP("Benchmark", "The matrix units' peak rate in double precision.")},
    MatrixType{"int8", 32, 0x01010101, QT_TRANSLATE_NOOP("Benchmark", "Matrix int8"),
               QT_TRANSLATE_NOOP("Benchmark", "The matrix units' peak rate on 8-bit integers, summed in 32 bits.")},
};

} // namespace

void addMatrixPeaks(Benchmarks& list)
{
    for (const MatrixType& type : matrixTypes)
        list.push_back(std::make_unique<MatrixPeak>(type));
}

} // namespace clgauge::benchmarks

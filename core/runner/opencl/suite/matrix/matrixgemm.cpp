#include "core/runner/opencl/suite/shared/gemmproblem.h"
#include "core/runner/opencl/suite/shared/matrixunits.h"

#include <QFloat16>

namespace clgauge::benchmarks {
namespace {

// A size is the side of the three square matrices.
template<typename Element, typename Sum>
class MatrixGemm : public Benchmark
{
public:
    MatrixGemm(const char* id, const char* title, const char* description)
        : Benchmark({id, title, description, Unit::gflops(), 1})
    {
    }

    Support support(const DeviceFacts& facts) const override { return supportOfMatrixUnits(facts); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> shapes{isDouble ? warpTiles(facts, 64, 32, 2, 8) : warpTiles(facts, 128, 64, 3, 4)};
        if (takesSm90a(facts))
            shapes << beyondLocalMemory(isDouble ? warpTiles(facts, 64, 32, 4, 8) : groupTiles());
        return shapes;
    }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder{.rungs = {{256}}, .targetSeconds = 0.013};
        for (qint64 n = 512; n <= 8192 && facts.fits(bytesOf(n)); n *= 2)
            ladder.rungs << Scale{n};
        return ladder;
    }

    double work(const Shape&, Scale scale) const override { return 2 * std::pow(static_cast<double>(scale.size), 3); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const qint64 n = scale.size;
        const Program program =
            buildForMatrixUnits(session, shape["AHEAD"] ? "matrixgroupgemm.cl" : "matrixgemm.cl", shape, {});
        const QList<cl::Buffer> buffers = session.scratch(bytesOf(n));
        const GemmProblem problem(n, {.transposeA = true}, isDouble ? 1 << 19 : 1 << 5);
        fillPeriodic(session, buffers[0], n * n, problem.a<Element>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Element>());
        // The kernels think in rows and the problem in columns, so the operands swap places.
        const qint64 groups = n / shape["TILE_M"] * (n / shape["TILE_N"]);
        const Kernel kernel = session.kernel(program, "matrixGemm", {{groups * shape.groupSize}, {shape.groupSize}},
                                             buffers[1], buffers[0], buffers[2], static_cast<cl_int>(n));
        return periodicJob(session, {kernel}, "C", buffers[2], n * n, problem.c<Sum>());
    }

private:
    static constexpr bool isDouble = std::is_same_v<Element, double>;

    static QList<qint64> bytesOf(qint64 n)
    {
        return {n * n * qint64{sizeof(Element)}, n * n * qint64{sizeof(Element)}, n * n * qint64{sizeof(Sum)}};
    }

    static QString nameOf(const QString& instruction, int tileM, int tileN, int stages)
    {
        const QString tile = QStringLiteral("%1x%2").arg(tileM).arg(tileN);
        return QStringList{instruction, say(Phrase::TilesOf, tile), say(Phrase::Stages, stages)}.join(u", ");
    }

    // Four warps, each of which makes 64 columns.
    static Shape warpTiles(const DeviceFacts& facts, int tileN, int warpM, int stages, int chunks)
    {
        Shape shape{nameOf("mma.sync", 128, tileN, stages),
                    Shape::Use::Anywhere,
                    128,
                    {{"TILE_M", 128},
                     {"TILE_N", tileN},
                     {"WARP_M", warpM},
                     {"WARP_N", 64},
                     {"STAGES", stages},
                     {"CHUNKS", chunks}},
                    16 * stages * chunks * (128 + tileN)};
        if (isDouble)
            shape.defines.insert({{"BITS", 64}, {"WIDE_DOUBLES", hasWideDoubles(facts)}});
        return shape;
    }

    static Shape groupTiles()
    {
        return {nameOf("wgmma", 256, 128, 4),
                Shape::Use::Anywhere,
                256,
                {{"TILE_M", 256}, {"TILE_N", 128}, {"STAGES", 4}, {"AHEAD", 2}, {"CHUNKS", 8}}};
    }

    // Code for sm_90a may take over four times the local memory that OpenCL reports.
    static Shape beyondLocalMemory(Shape shape)
    {
        shape.use = Shape::Use::Optional;
        shape.defines.insert("SM_90A", 1);
        shape.localBytes = 0;
        return shape;
    }
};

} // namespace

void addMatrixGemms(Benchmarks& list)
{
    list.push_back(std::make_unique<MatrixGemm<qfloat16, float>>(
        "matrix.hgemm", QT_TRANSLATE_NOOP("Benchmark", "Matrix HGEMM"),
        QT_TRANSLATE_NOOP("Benchmark",
                          "Multiplies two large matrices of halves on the matrix units, into single precision.")));
    list.push_back(std::make_unique<MatrixGemm<double, double>>(
        "matrix.dgemm", QT_TRANSLATE_NOOP("Benchmark", "Matrix DGEMM"),
        QT_TRANSLATE_NOOP("Benchmark", "Multiplies two large matrices of doubles on the matrix units.")));
}

} // namespace clgauge::benchmarks

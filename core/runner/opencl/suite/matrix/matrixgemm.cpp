#include "core/runner/opencl/suite/shared/matrixunits.h"
#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/problems/gemmproblem.h"

#include <QFloat16>

namespace clgauge::opencl {
namespace define {
constexpr Define ahead{"AHEAD"}, loadAhead{"LOAD_AHEAD"}, warpM{"WARP_M"}, warpN{"WARP_N"}, stages{"STAGES"},
    chunks{"CHUNKS"};
} // namespace define

namespace {

// A size is the side of the three square matrices.
template<typename Element, typename Sum>
class MatrixGemm : public Benchmark
{
public:
    using Benchmark::Benchmark;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        QList<Shape> shapes{isDouble ? warpTiles(facts, 64, 32, 2, 8) : warpTiles(facts, 128, 64, 3, 4)};
        if (!takesSm90a(facts))
            return withFractions(shapes);
        shapes << beyondLocalMemory(isDouble ? warpTiles(facts, 64, 32, 4, 8) : groupTiles(256, 128));
        Shape newest = beyondLocalMemory(isDouble ? warpTiles(facts, 64, 32, 3, 8) : groupTiles(256, 192));
        if (isDouble) {
            newest.name = SavedText::clauses({newest.name, Phrase::LoadsAhead});
            newest.defines.insert(define::loadAhead, 1);
        }
        shapes << newest.addedIn(2);
        return withFractions(shapes);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        // The newer shapes are for one chip, whose 132 units get equal numbers of tiles at the last size.
        const QList<qint64> sizes = shape[define::tileN] != 192 && !shape[define::loadAhead]
                                        ? QList<qint64>{256, 512, 1024, 2048, 4096, 8192}
                                        : QList<qint64>{768, 1536, 3072, 6144, 8448};
        Ladder ladder{.rungs = {}, .targetSeconds = 0.013};
        for (const qint64 n : sizes) {
            if (ladder.rungs.isEmpty() || facts.fits(bytesOf(n)))
                ladder.rungs << Amount{n};
        }
        return ladder;
    }

    double work(const Shape&, Amount amount) const override
    {
        return 2 * std::pow(static_cast<double>(amount.size), 3);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 n = amount.size;
        const Program program =
            buildForMatrixUnits(session, shape[define::ahead] ? "matrixgroupgemm.cl" : "matrixgemm.cl", shape, {});
        const QList<cl::Buffer> buffers = session.scratch(bytesOf(n));
        const GemmLayout layout{.transposeA = true};
        const GemmProblem problem = numbersOf(shape) == GemmNumbers::Whole
                                        ? GemmProblem(n, layout, isDouble ? 1 << 19 : 1 << 5)
                                        : GemmProblem::ofFractions(n, layout, isDouble ? 52 : 10);
        fillPeriodic(session, buffers[0], n * n, problem.a<Element>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Element>());
        // The kernels think in rows and the problem in columns, so the operands swap places.
        const qint64 groups = n / shape[define::tileM] * (n / shape[define::tileN]);
        const Kernel kernel = session.kernel(program, "matrixGemm", {{groups * shape.groupSize}, {shape.groupSize}},
                                             buffers[1], buffers[0], buffers[2], static_cast<cl_int>(n));
        if (numbersOf(shape) == GemmNumbers::Fractions)
            return settledJob<Sum>(session, {kernel}, "C", buffers[2], n * n, problem.roundedC<Sum>(isDouble ? 4 : 16));
        return periodicJob(session, {kernel}, "C", buffers[2], n * n, problem.c<Sum>());
    }

private:
    static constexpr bool isDouble = std::is_same_v<Element, double>;

    static QList<qint64> bytesOf(qint64 n)
    {
        return {n * n * qint64{sizeof(Element)}, n * n * qint64{sizeof(Element)}, n * n * qint64{sizeof(Sum)}};
    }

    static SavedText nameOf(const QString& instruction, int tileM, int tileN, int stages)
    {
        const QString tile = QStringLiteral("%1x%2").arg(tileM).arg(tileN);
        return SavedText::clauses({SavedText(instruction), {Phrase::TilesOf, tile}, {Phrase::Stages, stages}});
    }

    // Four warps, each of which makes 64 columns.
    static Shape warpTiles(const DeviceFacts& facts, int tileN, int warpM, int stages, int chunks)
    {
        Shape shape{nameOf("mma.sync", 128, tileN, stages),
                    Shape::Use::Anywhere,
                    128,
                    {{define::tileM, 128},
                     {define::tileN, tileN},
                     {define::warpM, warpM},
                     {define::warpN, 64},
                     {define::stages, stages},
                     {define::chunks, chunks}},
                    16 * stages * chunks * (128 + tileN)};
        if (isDouble)
            shape.defines.insert({{define::bits, 64}, {define::wideDoubles, hasWideDoubles(facts)}});
        return shape;
    }

    static Shape groupTiles(int tileM, int tileN)
    {
        return {nameOf("wgmma", tileM, tileN, 4),
                Shape::Use::Anywhere,
                256,
                {{define::tileM, tileM},
                 {define::tileN, tileN},
                 {define::stages, 4},
                 {define::ahead, 2},
                 {define::chunks, 8}}};
    }

    // Code for sm_90a may take over four times the local memory that OpenCL reports.
    static Shape beyondLocalMemory(Shape shape)
    {
        shape.use = Shape::Use::Optional;
        shape.defines.insert(define::sm90a, 1);
        shape.localBytes = 0;
        return shape;
    }
};

} // namespace

void addMatrixGemms(Suite& suite)
{
    suite.add<MatrixGemm<qfloat16, float>>("matrix.hgemm");
    suite.add<MatrixGemm<double, double>>("matrix.dgemm");
}

} // namespace clgauge::opencl

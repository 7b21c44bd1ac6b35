#include "core/runner/problems/gemmproblem.h"
#include "core/runner/vulkan/suite/matrix/matrixunits.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

#include <QFloat16>

namespace clgauge::vulkan {
namespace {

// A size is the side of the three square matrices.
class MatrixGemm : public Benchmark
{
public:
    using Benchmark::Benchmark;

    Support support(const DeviceFacts& facts) const override { return m_product.support(facts); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto shape = [&](Shape::Use use, int tileM, int tileN, int partM, int partN, int subgroup = 0) {
            QMap<Define, int> defines = m_product.defines(facts);
            if (subgroup > 0)
                defines.insert({{define::subgroup, subgroup}, {requiredSubgroup, subgroup}});
            defines.insert(
                {{define::tileM, tileM}, {define::tileN, tileN}, {Define("PART_M"), partM}, {Define("PART_N"), partN}});
            return Shape::inGroups({Phrase::TilesOf, QStringLiteral("%1x%2").arg(tileM).arg(tileN)}, use,
                                   tileM / partM * tileN / partN * defines[define::subgroup], defines,
                                   4 * defines[define::k] * (tileM + tileN + 8));
        };
        const auto lean = [&](int tileM, int tileN, int partM, int partN, int depth = 32, int subgroup = 0) {
            Shape made = shape(Shape::Use::Unproven, tileM, tileN, partM, partN, subgroup)
                             .varied(Phrase::FewRegisters, define::depth, depth, 3);
            made.localBytes = 2 * depth * (tileM + tileN + 8);
            return made;
        };
        using enum Shape::Use;
        // A CPU takes minutes to compile more than a few products.
        const MatrixShape unit = m_product.shapeOn(facts).value();
        QList<Shape> shapes{shape(Gpu, 256, 128, 64, 64), shape(Gpu, 128, 128, 64, 64), shape(Gpu, 128, 128, 32, 64)};
        // An Arc has one register file for a sub-group of any size, and its matrices are as wide as the smallest.
        if (facts.info.vendor() == GpuVendor::Intel && facts.info.mayRequireSubgroupsOf(unit.n))
            shapes << lean(128, 128, 16, 2 * unit.n, 32, unit.n) << lean(128, 64, 16, unit.n, 64, unit.n);
        else if (!facts.info.isNvidiasOwn())
            shapes << lean(128, 128, 64, 64) << lean(128, 128, 32, 64);
        shapes << shape(Fallback, 2 * unit.m, 2 * unit.n, unit.m, 2 * unit.n);
        shapes.removeIf([](const Shape& each) { return !dividesEvenly(each); });
        return withFractions(shapes);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 tile = std::max({shape[define::tileM], shape[define::tileN], 64});
        Ladder ladder{.rungs = {{tile}}, .targetSeconds = 0.013};
        // The last gives each of 132 compute units the same number of tiles.
        for (const qint64 n : {128, 256, 512, 1024, 2048, 4096, 8192, 16896}) {
            if (n > tile && facts.fits(bytesOf(n)))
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
        const Program program = session.build(shape[define::depth] > 0 ? "matrixlean.comp" : m_product.file, shape);
        const qint64 n = amount.size;
        const QList<Buffer> buffers = session.scratch(bytesOf(n));
        const GemmLayout layout{.transposeB = true};
        const GemmProblem problem = numbersOf(shape) == GemmNumbers::Whole ? GemmProblem(n, layout, 31)
                                                                           : GemmProblem::ofFractions(n, layout, 10);
        fillPeriodic(session, buffers[0], n * n, problem.a<qfloat16>());
        fillPeriodic(session, buffers[1], n * n, problem.b<qfloat16>());
        const Kernel kernel = session.kernel(program, n * n / (shape[define::tileM] * shape[define::tileN]), buffers[0],
                                             buffers[1], buffers[2], static_cast<quint32>(n));
        // Vulkan leaves a product's precision to the driver, and RDNA 3 is inexact even on small whole numbers.
        return settledJob<float>(session, {kernel}, "C", buffers[2], n * n, problem.roundedC<float>(shape[define::k]));
    }

private:
    static QList<qint64> bytesOf(qint64 n) { return {2 * n * n, 2 * n * n, 4 * n * n}; }

    // Parts must be made of the device's matrices, and each invocation must fetch whole words of both tiles.
    static bool dividesEvenly(const Shape& shape)
    {
        const int depth = std::max(shape[define::k], shape[define::depth]);
        const auto isFetched = [&](int tile) {
            return depth * tile / 8 % shape.groupSize == 0 && shape.groupSize % (tile / 8) == 0;
        };
        return shape[Define("PART_M")] % shape[define::m] == 0 && shape[Define("PART_N")] % shape[define::n] == 0
               && isFetched(shape[define::tileM]) && isFetched(shape[define::tileN]);
    }

    MatrixProduct m_product{"matrixgemm.comp", "float16_t", "float32_t"};
};

} // namespace

void addMatrixGemm(Suite& suite)
{
    suite.add<MatrixGemm>("matrix.hgemm");
}

} // namespace clgauge::vulkan

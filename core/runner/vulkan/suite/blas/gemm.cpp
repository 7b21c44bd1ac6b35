#include "core/runner/problems/gemmproblem.h"
#include "core/runner/problems/stability/heaters.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

constexpr Define asWords{"AS_WORDS"};

// An amount's size is the side of the three square matrices.
template<typename Real>
class Gemm : public Benchmark
{
public:
    Gemm(const TestInfo& test, GemmLayout layout, GemmNumbers numbers = GemmNumbers::Whole)
        : Benchmark(test)
        , m_layout(layout)
        , m_numbers(numbers)
    {
    }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        QList<Shape> shapes{isDouble ? tiled(Gpu, 128, 64, 8, 8, 8) : tiled(Gpu, 128, 128, 8, 16, 8),
                            isDouble ? tiled(Gpu, 64, 64, 8, 8, 4) : tiled(Gpu, 128, 128, 16, 8, 8),
                            tiled(Gpu, 64, 64, 16, 4, 4)};
        if (facts.info.isNvidiasOwn()) {
            const Shape byColumns =
                tiled(Gpu, 128, 64, isDouble ? 8 : 16, 8, 8).varied(Phrase::ColumnByColumn, Define("BY_COLUMNS"), 1, 3);
            shapes << (isDouble ? byColumns.varied(Phrase::MovedAsWords, asWords, 1, 3) : byColumns);
        }
        // An Arc's invocations have half as many registers. A CPU never picks these, but can show that they are right.
        if (facts.info.vendor() == GpuVendor::Intel || facts.isCpu) {
            shapes << (isDouble ? lean(128, 64, 16, 4, 4) : lean(128, 128, 8, 8, 8))
                   << (isDouble ? lean(64, 64, 8, 4, 4) : tiled(Unproven, 128, 128, 16, 8, 4).addedIn(3));
        }
        return shapes << tiled(Fallback, 32, 32, 4, 4, 8);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 tile = std::max({shape[define::tileM], shape[define::tileN], 64});
        Ladder ladder{.rungs = {{tile}}, .targetSeconds = facts.isCpu ? 0.025 : 0.005, .preferredSize = 256};
        for (const qint64 n : {128, 256, 512, 768, 1024, 1536, 2048, 3072, 4096, 6144, 8192}) {
            if (n > tile && facts.fits(QList<qint64>(5, n * n * elementBytes)))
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
        const QList<Buffer> buffers = session.scratch(QList<qint64>(5, n * n * elementBytes));
        // The doubles are too large for a float to hold their products.
        const bool isExact = m_numbers == GemmNumbers::Whole;
        const GemmProblem problem =
            isExact ? GemmProblem(n, m_layout, isDouble ? 1 << 19 : 1 << 5) : GemmProblem::ofFractions(n, m_layout, 23);
        fillPeriodic(session, buffers[0], n * n, problem.a<Real>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Real>());

        // An operand that runs along k is transposed first. That is part of every launch, and so of the time.
        QList<Kernel> kernels;
        QList<Buffer> written{buffers[2]};
        const auto arranged = [&](bool isAlongK, const Buffer& operand, const Buffer& spare) {
            if (!isAlongK)
                return operand;
            const Program program = session.build("transpose.comp", inPrecision<Real>({.groupSize = 128}));
            kernels << session.kernel(program, n * n / (32 * 32), operand, spare, static_cast<quint32>(n));
            written << spare;
            return spare;
        };
        const Buffer a = arranged(m_layout.transposeA, buffers[0], buffers[3]);
        const Buffer b = arranged(!m_layout.transposeB, buffers[1], buffers[4]);
        kernels << session.kernel(session.build("gemm.comp", inPrecision<Real>(shape).with(asWords, shape[asWords])),
                                  n * n / (shape[define::tileM] * shape[define::tileN]), a, b, buffers[2],
                                  static_cast<quint32>(n));

        Job job = isExact ? periodicJob(session, kernels, "C", buffers[2], n * n, problem.c<Real>())
                          : settledJob<Real>(session, kernels, "C", buffers[2], n * n, problem.roundedC<Real>(4));
        job.reset = [=, &session] {
            for (const Buffer& buffer : written)
                poison(session, buffer, n * n * elementBytes);
        };
        return job;
    }

private:
    static constexpr int elementBytes = sizeof(Real);
    static constexpr bool isDouble = std::is_same_v<Real, double>;

    static Shape tiled(Shape::Use use, int tileM, int tileN, int depth, int itemM, int itemN)
    {
        const QString tile = QStringLiteral("%1x%2x%3").arg(tileM).arg(tileN).arg(depth);
        return {SavedText::clauses({{Phrase::TilesOf, tile}, {Phrase::BlockAnItem, itemM, itemN}}),
                use,
                tileM / itemM * tileN / itemN,
                {{define::tileM, tileM},
                 {define::tileN, tileN},
                 {define::depth, depth},
                 {Define("ITEM_M"), itemM},
                 {Define("ITEM_N"), itemN}},
                2 * depth * (tileM + tileN) * elementBytes};
    }

    static Shape lean(int tileM, int tileN, int depth, int itemM, int itemN)
    {
        return tiled(Shape::Use::Unproven, tileM, tileN, depth, itemM, itemN)
            .varied(Phrase::FewRegisters, Define("LEAN"), 1, 3);
    }

    GemmLayout m_layout;
    GemmNumbers m_numbers;
};

} // namespace

void addGemms(Suite& suite)
{
    for (const QString letters : {"nn", "nt", "tn", "tt"}) {
        const GemmLayout layout{letters[0] == u't', letters[1] == u't'};
        suite.add<Gemm<float>>("blas.sgemm." + letters, layout);
        suite.add<Gemm<double>>("blas.dgemm." + letters, layout);
    }
    suite.addAs<Gemm<float>>(plainHeaterId, *Catalog::of(Session::api).find("blas.sgemm.nt"),
                             GemmLayout{.transposeB = true}, GemmNumbers::Fractions);
}

} // namespace clgauge::vulkan

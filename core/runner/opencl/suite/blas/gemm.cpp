#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/problems/gemmproblem.h"
#include "core/runner/problems/stability/heaters.h"

namespace clgauge::opencl {
namespace define {
constexpr Define asyncCopy{"ASYNC_COPY"}, plainUnroll{"PLAIN_UNROLL"}, block{"BLOCK"}, itemN{"ITEM_N"}, itemM{"ITEM_M"};
} // namespace define

namespace {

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
        constexpr bool isDouble = RealTraits<Real>::isDouble;
        QList<Shape> shapes;
        const auto variant = [](Shape shape, Phrase what, Define define, int value) {
            shape.name = SavedText::clauses({shape.name, what});
            shape.defines.insert(define, value);
            return shape;
        };
        const auto withAsyncCopies = [&](const Shape& shape) {
            return variant(shape, Phrase::AsyncCopies, define::asyncCopy, 1);
        };
        const auto withFewRegisters = [&](const Shape& shape, int unroll) {
            return variant(shape, Phrase::FewRegisters, define::plainUnroll, unroll).addedIn(2);
        };
        const bool copiesAsync = facts.nvidiaComputeCapability >= 80;
        if (copiesAsync)
            shapes << withAsyncCopies(isDouble ? tiled(Optional, 64, 64, 8, 8, 8)
                                               : tiled(Optional, 128, 128, 8, 16, 8));
        else if (!isDouble)
            shapes << tiled(Gpu, 128, 128, 16, 8, 8);
        shapes << (isDouble ? tiled(Gpu, 128, 64, 8, 8, 8) : tiled(Gpu, 128, 128, 8, 16, 8));
        if (copiesAsync && isDouble)
            shapes << withFewRegisters(withAsyncCopies(tiled(Optional, 64, 64, 16, 8, 8)), 16);
        if (facts.vendor == (isDouble ? GpuVendor::Amd : GpuVendor::Intel))
            shapes << withFewRegisters(tiled(Unproven, 128, isDouble ? 64 : 128, isDouble ? 8 : 16, 8, 8), 1);
        return shapes << tiled(Gpu, 64, 64, 16, 4, 4) << packed(1, 6) << packed(3, 8)
                      << tiled(Fallback, 32, 32, 8, 4, 8);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 tile = std::max({shape[define::tileM], shape[define::tileN], shape[define::block]});
        Ladder ladder{.rungs = {{tile}}, .targetSeconds = facts.isCpu ? 0.025 : 0.013, .preferredSize = 256};
        for (const qint64 multiple : {1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64}) {
            const qint64 n = multiple * (isPacked(shape) ? 96 : 128);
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
        const Program program =
            session.build(isPacked(shape) ? "gemmpacked.cl" : "gemmtiled.cl", RealTraits<Real>::options(shape));
        const qint64 n = amount.size;
        const QList<cl::Buffer> buffers = session.scratch(QList<qint64>(5, n * n * elementBytes));
        // The doubles are too large for a float to hold their products.
        const bool isExact = m_numbers == GemmNumbers::Whole;
        const GemmProblem problem = isExact ? GemmProblem(n, m_layout, RealTraits<Real>::isDouble ? 1 << 19 : 1 << 5)
                                            : GemmProblem::ofFractions(n, m_layout, 23);
        fillPeriodic(session, buffers[0], n * n, problem.a<Real>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Real>());

        Plan plan{.written = {buffers[2]}};
        const cl::Buffer a =
            arrange(session, program, shape, n, "packA", m_layout.transposeA, buffers[0], buffers[3], plan);
        const cl::Buffer b =
            arrange(session, program, shape, n, "packB", !m_layout.transposeB, buffers[1], buffers[4], plan);
        const Range range =
            isPacked(shape)
                ? Range{{n / shape[define::itemN], n / shape[define::itemM]}, {1, 1}}
                : Range{{n / shape[define::tileM] * shape.groupSize, n / shape[define::tileN]}, {shape.groupSize, 1}};
        plan.kernels << session.kernel(program, "gemm", range, a, b, buffers[2], static_cast<cl_int>(n));

        Job job = isExact ? periodicJob(session, plan.kernels, "C", buffers[2], n * n, problem.c<Real>())
                          : settledJob<Real>(session, plan.kernels, "C", buffers[2], n * n, problem.roundedC<Real>(4));
        job.reset = [=, &session] {
            for (const cl::Buffer& buffer : plan.written)
                poison(session, buffer, n * n * elementBytes);
        };
        return job;
    }

private:
    static constexpr int elementBytes = sizeof(Real);

    struct Plan {
        QList<Kernel> kernels;
        QList<cl::Buffer> written;
    };

    static Shape tiled(Shape::Use use, int tileM, int tileN, int depth, int itemM, int itemN)
    {
        const QString tile = QStringLiteral("%1x%2x%3").arg(tileM).arg(tileN).arg(depth);
        return {SavedText::clauses({{Phrase::TilesOf, tile}, {Phrase::BlockAnItem, itemM, itemN}}),
                use,
                tileM / itemM * tileN / itemN,
                {{define::width, 16 / elementBytes},
                 {define::tileM, tileM},
                 {define::tileN, tileN},
                 {define::depth, depth},
                 {define::itemM, itemM},
                 {define::itemN, itemN}},
                std::max(2 * depth * (tileM + tileN), 32 * 33) * elementBytes};
    }

    // Six columns of one 512-bit vector fill the registers of AVX2, and eight of three those of AVX-512.
    static Shape packed(int vectors, int columns)
    {
        const int width = 64 / elementBytes;
        return {
            SavedText::clauses({Phrase::PackedPanels, {Phrase::BlockAnItem, vectors * width, columns}}),
            Shape::Use::Cpu,
            1,
            {{define::width, width}, {define::itemM, vectors * width}, {define::itemN, columns}, {define::block, 48}}};
    }

    static bool isPacked(const Shape& shape) { return shape[define::block] > 0; }

    // The operand as the main kernel wants it. Rearranging it is part of every launch, and so of the time.
    static cl::Buffer arrange(Session& session, const Program& program, const Shape& shape, qint64 n, const char* pack,
                              bool isAlongK, const cl::Buffer& operand, const cl::Buffer& spare, Plan& plan)
    {
        if (isPacked(shape)) {
            const qint64 blocks = n / shape[define::block];
            plan.kernels << session.kernel(program, pack, {{blocks, blocks}, {1, 1}}, operand, spare,
                                           static_cast<cl_int>(n), cl_int{isAlongK});
        } else if (isAlongK) {
            plan.kernels << session.kernel(program, "transpose",
                                           {{n / 32 * shape.groupSize, n / 32}, {shape.groupSize, 1}}, operand, spare,
                                           static_cast<cl_int>(n));
        } else {
            return operand;
        }
        plan.written << spare;
        return spare;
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

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/gemmproblem.h"
#include "core/runner/opencl/suite/shared/real.h"

namespace clgauge::benchmarks {
namespace {

// A scale's size is the side of the three square matrices.
template<typename Real>
class Gemm : public Benchmark
{
public:
    Gemm(GemmLayout layout, const char* title, const char* description)
        : Benchmark(
            {RealTraits<Real>::id("gemm.") + (layout.transposeA ? u't' : u'n') + (layout.transposeB ? u't' : u'n'),
             title, description, Unit::gflops(), 1})
        , m_layout(layout)
    {
    }

    Support support(const DeviceFacts& facts) const override { return RealTraits<Real>::support(facts); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        constexpr bool isDouble = RealTraits<Real>::isDouble;
        QList<Shape> shapes;
        if (facts.nvidiaComputeCapability >= 80) {
            Shape shape = isDouble ? tiled(Optional, 64, 64, 8, 8, 8) : tiled(Optional, 128, 128, 8, 16, 8);
            shape.name += QStringLiteral(", ") + QT_TRANSLATE_NOOP("Saved", "asynchronous copies");
            shape.defines.insert("ASYNC_COPY", 1);
            shapes << shape;
        } else if (!isDouble) {
            shapes << tiled(Gpu, 128, 128, 16, 8, 8);
        }
        shapes << (isDouble ? tiled(Gpu, 128, 64, 8, 8, 8) : tiled(Gpu, 128, 128, 8, 16, 8));
        return shapes << tiled(Gpu, 64, 64, 16, 4, 4) << packed(1, 6) << packed(3, 8)
                      << tiled(Fallback, 32, 32, 8, 4, 8);
    }

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override
    {
        const qint64 tile = std::max({shape["TILE_M"], shape["TILE_N"], shape["BLOCK"]});
        Ladder ladder{.rungs = {{tile}}, .targetSeconds = facts.isCpu ? 0.025 : 0.013, .preferredSize = 256};
        for (const qint64 multiple : {1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64}) {
            const qint64 n = multiple * (isPacked(shape) ? 96 : 128);
            if (n > tile && facts.fits(QList<qint64>(5, n * n * elementBytes)))
                ladder.rungs << Scale{n};
        }
        return ladder;
    }

    double work(const Shape&, Scale scale) const override { return 2 * std::pow(static_cast<double>(scale.size), 3); }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program =
            session.build(isPacked(shape) ? "gemmpacked.cl" : "gemmtiled.cl", RealTraits<Real>::options(shape));
        const qint64 n = scale.size;
        const QList<cl::Buffer> buffers = session.scratch(QList<qint64>(5, n * n * elementBytes));
        // The doubles are too large for a float to hold their products.
        const GemmProblem problem(n, m_layout, RealTraits<Real>::isDouble ? 1 << 19 : 1 << 5);
        fillPeriodic(session, buffers[0], n * n, problem.a<Real>());
        fillPeriodic(session, buffers[1], n * n, problem.b<Real>());

        Plan plan{.written = {buffers[2]}};
        const cl::Buffer a =
            arrange(session, program, shape, n, "packA", m_layout.transposeA, buffers[0], buffers[3], plan);
        const cl::Buffer b =
            arrange(session, program, shape, n, "packB", !m_layout.transposeB, buffers[1], buffers[4], plan);
        const opencl::Range range =
            isPacked(shape)
                ? opencl::Range{{n / shape["ITEM_N"], n / shape["ITEM_M"]}, {1, 1}}
                : opencl::Range{{n / shape["TILE_M"] * shape.groupSize, n / shape["TILE_N"]}, {shape.groupSize, 1}};
        plan.kernels << session.kernel(program, "gemm", range, a, b, buffers[2], static_cast<cl_int>(n));

        Job job = periodicJob(session, plan.kernels, "C", buffers[2], n * n, problem.c<Real>());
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
        return {say(Phrase::TilesOf, tile) + ", " + say(Phrase::BlockAnItem, itemM, itemN),
                use,
                tileM / itemM * tileN / itemN,
                {{"WIDTH", 16 / elementBytes},
                 {"TILE_M", tileM},
                 {"TILE_N", tileN},
                 {"DEPTH", depth},
                 {"ITEM_M", itemM},
                 {"ITEM_N", itemN}},
                std::max(2 * depth * (tileM + tileN), 32 * 33) * elementBytes};
    }

    // Six columns of one 512-bit vector fill the registers of AVX2, and eight of three those of AVX-512.
    static Shape packed(int vectors, int columns)
    {
        const int width = 64 / elementBytes;
        return {QT_TRANSLATE_NOOP("Saved", "packed panels")
                    + (", " + say(Phrase::BlockAnItem, vectors * width, columns)),
                Shape::Use::Cpu,
                1,
                {{"WIDTH", width}, {"ITEM_M", vectors * width}, {"ITEM_N", columns}, {"BLOCK", 48}}};
    }

    static bool isPacked(const Shape& shape) { return shape["BLOCK"] > 0; }

    // The operand as the main kernel wants it. Rearranging it is part of every launch, and so of the time.
    static cl::Buffer arrange(Session& session, const Program& program, const Shape& shape, qint64 n, const char* pack,
                              bool isAlongK, const cl::Buffer& operand, const cl::Buffer& spare, Plan& plan)
    {
        if (isPacked(shape)) {
            const qint64 blocks = n / shape["BLOCK"];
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
};

template<typename Real>
void addLayouts(Benchmarks& list, const std::array<const char*, 4>& titles)
{
    const std::array descriptions{
        QT_TRANSLATE_NOOP("Benchmark", "Multiplies two large matrices."),
        QT_TRANSLATE_NOOP("Benchmark", "Multiplies two large matrices, the second transposed."),
        QT_TRANSLATE_NOOP("Benchmark", "Multiplies two large matrices, the first transposed."),
        QT_TRANSLATE_NOOP("Benchmark", "Multiplies two large matrices, both transposed."),
    };
    for (std::size_t i = 0; i < titles.size(); ++i)
        list.push_back(std::make_unique<Gemm<Real>>(GemmLayout{i >= 2, i % 2 == 1}, titles.at(i), descriptions.at(i)));
}

} // namespace

void addGemms(Benchmarks& list)
{
    addLayouts<float>(list, {QT_TRANSLATE_NOOP("Benchmark", "SGEMM NN"), QT_TRANSLATE_NOOP("Benchmark", "SGEMM NT"),
                             QT_TRANSLATE_NOOP("Benchmark", "SGEMM TN"), QT_TRANSLATE_NOOP("Benchmark", "SGEMM TT")});
    addLayouts<double>(list, {QT_TRANSLATE_NOOP("Benchmark", "DGEMM NN"), QT_TRANSLATE_NOOP("Benchmark", "DGEMM NT"),
                              QT_TRANSLATE_NOOP("Benchmark", "DGEMM TN"), QT_TRANSLATE_NOOP("Benchmark", "DGEMM TT")});
}

} // namespace clgauge::benchmarks

#include "core/runner/problems/basics/gemvproblem.h"
#include "core/runner/vulkan/suite/shared/pattern.h"

namespace clgauge::vulkan {
namespace {

template<typename Real>
class Gemv : public Benchmark
{
public:
    Gemv(const TestInfo& test, bool transposed)
        : Benchmark(test)
        , m_transposed(transposed)
    {
    }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        using enum Shape::Use;
        if (!m_transposed)
            return {Shape::inGroups({}, Gpu, 256), Shape::inGroups({}, Anywhere, 64)};
        const auto shape = [](Shape::Use use, int groupSize, int columns) {
            return Shape::inGroups({Phrase::ColumnsAGroup, columns}, use, groupSize, {{define::columns, columns}});
        };
        return {shape(Gpu, 256, 2), shape(Anywhere, 64, 4)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override { return GemvProblem<Real>::ladder(facts); }
    double work(const Shape&, Amount amount) const override { return GemvProblem<Real>::work(amount); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 rows = amount.size;
        const qint64 columns = amount.iterations;
        const qint64 length = m_transposed ? columns : rows;
        const qint64 sliceColumns = std::min<qint64>(256, columns / 2);
        const qint64 slices = m_transposed ? 1 : columns / sliceColumns;
        const QList<qint64> bytes{rows * columns * elementBytes, length * elementBytes, slices * length * elementBytes};
        const QList<Buffer> buffers = session.scratch(bytes);
        const GemvProblem<Real> problem(amount, m_transposed);
        fillPeriodic(session, buffers[0], rows * columns, problem.a);

        const auto program = [&](const char* file) { return session.build(file, inPrecision<Real>(shape)); };
        const Buffer x = session.upload(problem.x);
        const auto height = static_cast<quint32>(rows * elementBytes / 16);
        QList<Kernel> kernels;
        if (m_transposed) {
            kernels << session.kernel(program("gemvcolumns.comp"), columns / shape[define::columns], buffers[0], x,
                                      buffers[1], height);
        } else {
            kernels << session.kernel(program("gemvslices.comp"), slices * height / shape.groupSize, buffers[0], x,
                                      buffers[2], height, static_cast<quint32>(sliceColumns))
                    << session.kernel(program("gemvtotal.comp"), rows / shape.groupSize, buffers[2], buffers[1],
                                      static_cast<quint32>(rows), static_cast<quint32>(slices));
        }
        return {.reset =
                    [=, &session] {
                        poison(session, buffers[1], bytes[1]);
                        poison(session, buffers[2], bytes[2]);
                    },
                .launch = [=] { std::ranges::for_each(kernels, &Kernel::enqueue); },
                .check = [=, &session](int) { problem.judge(session.read<Real>(buffers[1], length)); }};
    }

private:
    static constexpr int elementBytes = sizeof(Real);

    bool m_transposed;
};

} // namespace

void addGemvs(Suite& suite)
{
    suite.add<Gemv<float>>("blas.sgemv.n", false);
    suite.add<Gemv<float>>("blas.sgemv.t", true);
    suite.add<Gemv<double>>("blas.dgemv.n", false);
    suite.add<Gemv<double>>("blas.dgemv.t", true);
}

} // namespace clgauge::vulkan

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/problems/basics/gemvproblem.h"

namespace clgauge::opencl {
namespace define {
constexpr Define transposed{"TRANSPOSED"};
} // namespace define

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
        const auto shape = [this](Shape::Use use, int groupSize, int vectorBytes, int share) {
            return Shape::inGroups(SavedText(m_transposed ? Phrase::ColumnsAGroup : Phrase::VectorsAnItem, share), use,
                                   groupSize,
                                   {{define::width, vectorBytes / elementBytes},
                                    {m_transposed ? define::columns : define::run, share},
                                    {define::transposed, m_transposed}});
        };
        using enum Shape::Use;
        if (m_transposed)
            return {shape(Gpu, 256, 16, 2), shape(Gpu, 64, 16, 4), shape(Cpu, 1, 64, 4), shape(Fallback, 32, 16, 4)};
        return {shape(Gpu, 256, 16, 1), shape(Gpu, 64, 16, 2), shape(Cpu, 1, 64, 64), shape(Fallback, 32, 16, 1)};
    }

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override { return GemvProblem<Real>::ladder(facts); }

    double work(const Shape&, Amount amount) const override { return GemvProblem<Real>::work(amount); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("gemv.cl", RealTraits<Real>::options(shape));
        const qint64 rows = amount.size;
        const qint64 columns = amount.iterations;
        const cl::Buffer a = session.scratch({rows * columns * elementBytes}).first();
        const GemvProblem<Real> problem(amount, m_transposed);
        fillPeriodic(session, a, rows * columns, problem.a);
        const qint64 length = m_transposed ? columns : rows;
        const cl::Buffer y = session.buffer(length * elementBytes);

        Job job = m_transposed ? byColumns(session, program, shape, amount, a, session.upload(problem.x), y)
                               : bySlices(session, program, shape, amount, a, session.upload(problem.x), y);
        job.check = [=, &session](int) { problem.judge(session.read<Real>(y, length)); };
        return job;
    }

private:
    static constexpr int elementBytes = sizeof(Real);

    static Job byColumns(Session& session, const Program& program, const Shape& shape, Amount amount,
                         const cl::Buffer& a, const cl::Buffer& x, const cl::Buffer& y)
    {
        const Kernel kernel = session.kernel(
            program, "gemvT", {{amount.iterations / shape[define::columns] * shape.groupSize}, {shape.groupSize}}, a, x,
            y, static_cast<cl_int>(amount.size / shape[define::width]));
        return {.reset = [=, &session] { poison(session, y, amount.iterations * elementBytes); },
                .launch = [=] { kernel.enqueue(); }};
    }

    static Job bySlices(Session& session, const Program& program, const Shape& shape, Amount amount,
                        const cl::Buffer& a, const cl::Buffer& x, const cl::Buffer& y)
    {
        const qint64 height = amount.size / shape[define::width];
        const qint64 sliceColumns = std::min<qint64>(256, amount.iterations / 2);
        const qint64 count = amount.iterations / sliceColumns;
        const cl::Buffer slices = session.buffer(count * amount.size * elementBytes);
        const Kernel first =
            session.kernel(program, "gemvSlices", {{height / shape[define::run], count}, {shape.groupSize, 1}}, a, x,
                           slices, static_cast<cl_int>(height), static_cast<cl_int>(sliceColumns));
        const Kernel second = session.kernel(program, "gemvTotal", {{amount.size}, {shape.groupSize}}, slices, y,
                                             static_cast<cl_int>(amount.size), static_cast<cl_int>(count));
        return {.reset =
                    [=, &session] {
                        poison(session, slices, count * amount.size * elementBytes);
                        poison(session, y, amount.size * elementBytes);
                    },
                .launch =
                    [=] {
                        first.enqueue();
                        second.enqueue();
                    }};
    }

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

} // namespace clgauge::opencl

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"

namespace clgauge::opencl {
namespace define {
constexpr Define transposed{"TRANSPOSED"};
} // namespace define

namespace {

// y = A x or A' x for a matrix that repeats `period`, column after column. Columns that are 251 apart are the same,
// and so are rows that are a period apart, which makes this quick at any size.
template<typename Real>
std::vector<double> periodicProduct(const std::vector<Real>& period, const std::vector<Real>& x, Amount amount,
                                    bool transposed)
{
    const qint64 rows = std::min(amount.size, patternPeriod);
    const qint64 columns = std::min(amount.iterations, patternPeriod / 16);
    std::vector<double> folded(transposed ? rows : columns);
    for (std::size_t i = 0; i < x.size(); ++i)
        folded[i % folded.size()] += x[i];

    std::vector<double> y(transposed ? columns : rows);
    for (qint64 column = 0; column < columns; ++column) {
        for (qint64 row = 0; row < rows; ++row) {
            const double element = period[(column * amount.size + row) % patternPeriod];
            y[transposed ? column : row] += element * folded[transposed ? row : column];
        }
    }
    return y;
}

// An amount is the matrix's rows and columns.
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

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        Ladder ladder{.rungs = {{8 * kibibyte / elementBytes, 16}}, .preferredSize = 32 * kibibyte / elementBytes};
        for (;;) {
            Amount next = ladder.rungs.last();
            (next.iterations < next.size ? next.iterations : next.size) *= 2;
            const qint64 bytes = next.size * next.iterations * elementBytes;
            if (bytes > 4 * gibibyte || !facts.fits({bytes}))
                return ladder;
            ladder.rungs << next;
        }
    }

    double work(const Shape&, Amount amount) const override
    {
        return static_cast<double>((amount.size * amount.iterations + amount.size + amount.iterations) * elementBytes);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("gemv.cl", RealTraits<Real>::options(shape));
        const qint64 rows = amount.size;
        const qint64 columns = amount.iterations;
        const cl::Buffer a = session.scratch({rows * columns * elementBytes}).first();
        const std::vector<Real> period = randomReals<Real>(1);
        fillPeriodic(session, a, rows * columns, period);
        const std::vector<Real> x = randomReals<Real>(2, m_transposed ? rows : columns);
        const qint64 length = m_transposed ? columns : rows;
        const cl::Buffer y = session.buffer(length * elementBytes);

        Job job = m_transposed ? byColumns(session, program, shape, amount, a, session.upload(x), y)
                               : bySlices(session, program, shape, amount, a, session.upload(x), y);
        job.check = [=, &session, expected = periodicProduct(period, x, amount, m_transposed)](int) {
            expectEach(
                "y", session.read<Real>(y, length), [&](qint64 i) { return expected[i % expected.size()]; },
                RealTraits<Real>::sumTolerance);
        };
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

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"

namespace clgauge::benchmarks {
namespace {

// y = A x or A' x for a matrix that repeats `period`, column after column. Columns that are 251 apart are the same,
// and so are rows that are a period apart, which makes this quick at any size.
template<typename Real>
std::vector<double> periodicProduct(const std::vector<Real>& period, const std::vector<Real>& x, Scale scale,
                                    bool transposed)
{
    const qint64 rows = std::min(scale.size, patternPeriod);
    const qint64 columns = std::min(scale.iterations, patternPeriod / 16);
    std::vector<double> folded(transposed ? rows : columns);
    for (std::size_t i = 0; i < x.size(); ++i)
        folded[i % folded.size()] += x[i];

    std::vector<double> y(transposed ? columns : rows);
    for (qint64 column = 0; column < columns; ++column) {
        for (qint64 row = 0; row < rows; ++row) {
            const double element = period[(column * scale.size + row) % patternPeriod];
            y[transposed ? column : row] += element * folded[transposed ? row : column];
        }
    }
    return y;
}

// A scale is the matrix's rows and columns.
template<typename Real>
class Gemv : public Benchmark
{
public:
    Gemv(bool transposed, const char* title)
        : Benchmark({RealTraits<Real>::id(transposed ? "gemv.t" : "gemv.n"), title,
                     transposed ? QT_TRANSLATE_NOOP("Benchmark", "Multiplies a large transposed matrix by a vector.")
                                : QT_TRANSLATE_NOOP("Benchmark", "Multiplies a large matrix by a vector."),
                     Unit::gigabytesPerSecond(), 1})
        , m_transposed(transposed)
    {
    }

    Support support(const DeviceFacts& facts) const override { return RealTraits<Real>::support(facts); }

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        const auto shape = [this](Shape::Use use, int groupSize, int vectorBytes, int share) {
            return Shape::inGroups(say(m_transposed ? Phrase::ColumnsAGroup : Phrase::VectorsAnItem, share), use,
                                   groupSize,
                                   {{"WIDTH", vectorBytes / elementBytes},
                                    {m_transposed ? "COLUMNS" : "RUN", share},
                                    {"TRANSPOSED", m_transposed}});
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
            Scale next = ladder.rungs.last();
            (next.iterations < next.size ? next.iterations : next.size) *= 2;
            const qint64 bytes = next.size * next.iterations * elementBytes;
            if (bytes > 4 * gibibyte || !facts.fits({bytes}))
                return ladder;
            ladder.rungs << next;
        }
    }

    double work(const Shape&, Scale scale) const override
    {
        return static_cast<double>((scale.size * scale.iterations + scale.size + scale.iterations) * elementBytes);
    }

    Job prepare(Session& session, const Shape& shape, Scale scale) const override
    {
        const Program program = session.build("gemv.cl", RealTraits<Real>::options(shape));
        const qint64 rows = scale.size;
        const qint64 columns = scale.iterations;
        const cl::Buffer a = session.scratch({rows * columns * elementBytes}).first();
        const std::vector<Real> period = randomReals<Real>(1);
        fillPeriodic(session, a, rows * columns, period);
        const std::vector<Real> x = randomReals<Real>(2, m_transposed ? rows : columns);
        const qint64 length = m_transposed ? columns : rows;
        const cl::Buffer y = session.buffer(length * elementBytes);

        Job job = m_transposed ? byColumns(session, program, shape, scale, a, session.upload(x), y)
                               : bySlices(session, program, shape, scale, a, session.upload(x), y);
        job.check = [=, &session, expected = periodicProduct(period, x, scale, m_transposed)](int) {
            expectEach(
                "y", session.read<Real>(y, length), [&](qint64 i) { return expected[i % expected.size()]; },
                RealTraits<Real>::sumTolerance);
        };
        return job;
    }

private:
    static constexpr int elementBytes = sizeof(Real);

    static Job byColumns(Session& session, const Program& program, const Shape& shape, Scale scale, const cl::Buffer& a,
                         const cl::Buffer& x, const cl::Buffer& y)
    {
        const Kernel kernel = session.kernel(
            program, "gemvT", {{scale.iterations / shape["COLUMNS"] * shape.groupSize}, {shape.groupSize}}, a, x, y,
            static_cast<cl_int>(scale.size / shape["WIDTH"]));
        return {.reset = [=, &session] { poison(session, y, scale.iterations * elementBytes); },
                .launch = [=] { kernel.enqueue(); }};
    }

    static Job bySlices(Session& session, const Program& program, const Shape& shape, Scale scale, const cl::Buffer& a,
                        const cl::Buffer& x, const cl::Buffer& y)
    {
        const qint64 height = scale.size / shape["WIDTH"];
        const qint64 sliceColumns = std::min<qint64>(256, scale.iterations / 2);
        const qint64 count = scale.iterations / sliceColumns;
        const cl::Buffer slices = session.buffer(count * scale.size * elementBytes);
        const Kernel first =
            session.kernel(program, "gemvSlices", {{height / shape["RUN"], count}, {shape.groupSize, 1}}, a, x, slices,
                           static_cast<cl_int>(height), static_cast<cl_int>(sliceColumns));
        const Kernel second = session.kernel(program, "gemvTotal", {{scale.size}, {shape.groupSize}}, slices, y,
                                             static_cast<cl_int>(scale.size), static_cast<cl_int>(count));
        return {.reset =
                    [=, &session] {
                        poison(session, slices, count * scale.size * elementBytes);
                        poison(session, y, scale.size * elementBytes);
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

void addGemvs(Benchmarks& list)
{
    list.push_back(std::make_unique<Gemv<float>>(false, QT_TRANSLATE_NOOP("Benchmark", "SGEMV N")));
    list.push_back(std::make_unique<Gemv<float>>(true, QT_TRANSLATE_NOOP("Benchmark", "SGEMV T")));
    list.push_back(std::make_unique<Gemv<double>>(false, QT_TRANSLATE_NOOP("Benchmark", "DGEMV N")));
    list.push_back(std::make_unique<Gemv<double>>(true, QT_TRANSLATE_NOOP("Benchmark", "DGEMV T")));
}

} // namespace clgauge::benchmarks

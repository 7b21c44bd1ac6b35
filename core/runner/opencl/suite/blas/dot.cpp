#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/opencl/suite/shared/real.h"
#include "core/runner/opencl/suite/shared/stream.h"

namespace clgauge::opencl {
namespace {

template<typename Real>
class Dot : public Stream
{
public:
    explicit Dot(const TestInfo& test)
        : Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2, .sums = true})
    {
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("dot.cl", RealTraits<Real>::options(shape));
        const QList<cl::Buffer> buffers = session.scratch({amount.size, amount.size});
        const std::vector<Real> x = randomReals<Real>(1);
        const std::vector<Real> y = randomReals<Real>(2);
        fillPeriodic(session, buffers[0], amount.size / sizeof(Real), x);
        fillPeriodic(session, buffers[1], amount.size / sizeof(Real), y);
        std::vector<double> products(patternPeriod);
        std::ranges::transform(x, y, products.begin(), std::multiplies<double>());

        const qint64 count = groups(shape, amount);
        const cl::Buffer parts = session.buffer((count + 1) * sizeof(Real));
        const Kernel first = session.kernel(program, "dotParts", range(shape, amount), buffers[0], buffers[1], parts);
        const Kernel second = session.kernel(program, "dotTotal", {{shape.groupSize}, {shape.groupSize}}, parts,
                                             static_cast<cl_int>(count));
        return {.reset = [=, &session] { session.write(parts, std::vector<Real>(count + 1, NAN)); },
                .launch =
                    [=] {
                        first.enqueue();
                        second.enqueue();
                    },
                .check =
                    [=, &session, sums = PeriodicSums(products)](int) {
                        verify(session.read<Real>(parts, count + 1), sums, shape);
                        verifyRoughly(session.read<Real>(parts, 1, count), sums, shape, count);
                    }};
    }

private:
    // One missing term would be lost in the total's rounding error, but not in that of a part.
    static void verify(std::vector<Real> parts, const PeriodicSums<double>& sums, const Shape& shape)
    {
        const Real total = parts.back();
        parts.pop_back();
        const qint64 terms = elementsPerGroup(shape);
        expectEach(
            "partial sums", parts, [&](qint64 part) { return sums.over(part * terms, terms); },
            RealTraits<Real>::sumTolerance);

        long double sum = 0;
        double magnitude = 0;
        for (const Real part : parts) {
            sum += part;
            magnitude += std::abs(part);
        }
        const qint64 partsAnItem = std::ssize(parts) / shape.groupSize;
        const auto roundings = static_cast<double>(partsAnItem + 32);
        expectEach(
            "total", std::vector{total}, [&](qint64) { return sum; },
            roundings * magnitude * std::numeric_limits<Real>::epsilon());
    }

    // A reproducer can check the total only against what the host knows beforehand. No product reaches 4.
    static void verifyRoughly(const std::vector<Real>& total, const PeriodicSums<double>& sums, const Shape& shape,
                              qint64 parts)
    {
        const qint64 terms = parts * elementsPerGroup(shape);
        const qint64 roundings = parts / shape.groupSize + 32;
        expectEach(
            "total", total, [&](qint64) { return sums.over(0, terms); },
            static_cast<double>(parts) * RealTraits<Real>::sumTolerance
                + static_cast<double>(4 * roundings * terms) * std::numeric_limits<Real>::epsilon());
    }
};

} // namespace

void addDots(Suite& suite)
{
    suite.add<Dot<float>>("blas.sdot");
    suite.add<Dot<double>>("blas.ddot");
}

} // namespace clgauge::opencl

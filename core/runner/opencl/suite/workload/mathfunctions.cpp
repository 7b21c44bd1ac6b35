#include "core/runner/opencl/suite/correctness/accuracy.h"
#include "core/runner/opencl/suite/shared/workload.h"

namespace clgauge::opencl {
namespace {

// A size is the number of work-items. An item is one call of a function.
class MathFunctions : public Workload
{
public:
    using Workload::Workload;

    Ladder ladder(const DeviceFacts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {4, 4});
    }

    double work(const Shape&, Amount amount) const override { return 8.0 * points * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Program program = session.build("mathfunctions.cl", {shape});
        expectAccurate(session, program, {"sin", "cos", "exp", "log", "pow", "atan2", "tanh", "sqrt"});
        // Whole work-groups, so that equal inputs meet in equal lanes of a vectorised function.
        constexpr qint64 period = 3 * 256;
        auto starts = randomReals<float>(5, period);
        std::vector<double> expected;
        for (float& start : starts) {
            start = std::abs(start);
            expected.push_back(sumFrom(start));
        }
        const QList<cl::Buffer> buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, starts);
        const Kernel kernel = session.kernel(program, "mathFunctions", {{amount.size}, {shape.groupSize}}, buffers[0],
                                             buffers[1], points, step);
        // Sums are about 100. This is several times what OpenCL allows these functions, and less than any one exp adds.
        constexpr double tolerance = 1e-3;
        return repeatingJob<float>(session, kernel, "sums", buffers[1], amount.size, period,
                                   [expected](const auto& found) {
                                       expectEach(
                                           "sums", found, [&](qint64 i) { return expected[i]; }, tolerance);
                                   });
    }

private:
    static constexpr cl_int points = 16;
    static constexpr cl_float step = 0.25;

    static double sumFrom(float start)
    {
        double sum = 0;
        for (int i = 0; i < points; ++i) {
            const double x = std::exchange(start, start + step);
            sum += std::sin(x) + std::cos(3 * x) + std::exp(-x) + std::log(x) + std::pow(x, 0.3) + std::atan2(x, 2)
                   + std::tanh(x / 4) + std::sqrt(x);
        }
        return sum;
    }
};

} // namespace

void addMathFunctions(Suite& suite)
{
    suite.add<MathFunctions>("workload.math");
}

} // namespace clgauge::opencl

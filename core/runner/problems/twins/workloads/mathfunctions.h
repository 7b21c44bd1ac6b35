#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of work-items. An item is one call of a function.
template<typename Binding>
class MathFunctions : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {4, 4});
    }

    double work(const Shape&, Amount amount) const override { return 8.0 * points * static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(session, {"mathfunctions", {shape}});
        Binding::expectAccurate(session, program, {"sin", "cos", "exp", "log", "pow", "atan2", "tanh", "sqrt"});
        // Whole work-groups, so that equal inputs meet in equal lanes of a vectorised function.
        constexpr qint64 period = 3 * 256;
        auto starts = randomReals<float>(5, period);
        std::vector<double> expected;
        for (float& start : starts) {
            start = std::abs(start);
            expected.push_back(sumFrom(start));
        }
        const auto buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, starts);
        const auto kernel = Binding::kernel(session, program, "mathFunctions", Launch::over(amount.size, shape),
                                            buffers[0], buffers[1], points, step);
        // Sums are about 100. OpenCL allows these functions a third of the first error, and Vulkan most of the second.
        // Each function adds over 0.5.
        constexpr double tolerance = Session::api == Api::OpenCl ? 1e-3 : 0.03;
        return repeatingJob<float>(session, kernel, "sums", buffers[1], amount.size, period,
                                   [expected](const auto& found) {
                                       expectEach(
                                           "sums", found, [&](qint64 i) { return expected[i]; }, tolerance);
                                   });
    }

private:
    static constexpr qint32 points = 16;
    static constexpr float step = 0.25;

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

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of pixels, of all frames together.
template<typename Binding>
class Mandelbrot : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Pixel = typename Binding::Smallest;
    using Workload<Session>::Workload;

    // Only whole frames are a fair measure, since some rows cost more than others.
    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        Ladder ladder = Ladder::doubling(facts, 512, 512 * mebibyte / sizeof(Pixel), {sizeof(Pixel)});
        ladder.preferredSize = columns * rows;
        return ladder;
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(
            session, {"mandelbrot",
                      {shape, Constant{harness::define::columns, columns}, Constant{harness::define::rows, rows}}});
        const auto pixels = session.scratch({amount.size * qint64{sizeof(Pixel)}}).first();
        const auto kernel = Binding::kernel(session, program, "mandelbrot", Launch::over(amount.size, shape), pixels,
                                            left, step, limit);
        return repeatingJob<Pixel>(session, kernel, "pixels", pixels, amount.size, columns * rows,
                                   [](const auto& found) {
                                       static const Frame frame;
                                       expectBetween("pixels", found, frame.earliest, frame.latest);
                                   });
    }

private:
    static constexpr int columns = 256;
    static constexpr int rows = 128;
    static constexpr qint32 limit = 128;
    static constexpr float left = -2;
    static constexpr float step = 5.0f / 512; // Every pixel's position is exact.

    struct Escape {
        int earliest = limit;
        int latest = limit;
    };

    // Near the set's edge, rounding decides when a point escapes. This follows a bound on the error along with the
    // point.
    static Escape escapeOf(double cx, double cy)
    {
        constexpr double rounding = 0x1p-21;
        Escape escape;
        double x = 0;
        double y = 0;
        double size = 0;
        double error = 0;
        for (int n = 0; n < limit && error < 1; ++n) {
            error = 2 * size * error + error * error + rounding * (size * size + 2);
            y = 2 * std::exchange(x, x * x - y * y + cx) * y + cy;
            size = std::sqrt(x * x + y * y);
            if (size + error + 2 * rounding > 2 || error >= 1)
                escape.earliest = std::min(escape.earliest, n);
            if (size - error - 2 * rounding > 2)
                return {escape.earliest, n};
        }
        return escape;
    }

    struct Frame {
        Frame()
        {
            for (int pixel = 0; pixel < rows * columns; ++pixel) {
                const int row = pixel / columns;
                const Escape escape = escapeOf(left + double{step} * (pixel % columns), double{step} * row);
                earliest.push_back(escape.earliest);
                latest.push_back(escape.latest);
            }
        }

        std::vector<Pixel> earliest;
        std::vector<Pixel> latest;
    };
};

} // namespace clgauge::problems

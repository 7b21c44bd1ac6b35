#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

// A size is the number of pixels.
template<typename Binding>
class Blur : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 512, 64 * mebibyte, {5, 4});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 width = std::min<qint64>(amount.size / 2, 4096);
        const qint64 sourcePixels = amount.size + std::ssize(weights) * width;
        const auto period = randomWords(3);
        const auto images = session.scratch({4 * sourcePixels, 4 * amount.size});
        fillPeriodic(session, images[0], sourcePixels, period);
        const auto kernel = Binding::kernel(session, Binding::build(session, {"blur", {shape}}), "blur",
                                            {width / shape.groupSize, shape.groupSize, amount.size / width}, images[0],
                                            images[1], static_cast<qint32>(width));
        return repeatingJob<quint32>(session, kernel, "pixels", images[1], amount.size, patternPeriod,
                                     [expected = blurred(period, width)](const auto& found) {
                                         expectEach("pixels", found, [&](qint64 i) { return expected[i]; });
                                     });
    }

private:
    // In sixteenths, so the kernel's floats are exact.
    static constexpr std::array<quint32, 5> weights{1, 4, 6, 4, 1};

    static std::vector<quint32> blurred(const std::vector<quint32>& period, qint64 width)
    {
        std::vector<quint32> pixels(patternPeriod);
        for (qint64 i = 0; i < patternPeriod; ++i) {
            for (int shift = 0; shift < 32; shift += 8) {
                quint32 sum = 0;
                for (int tap = 0; tap < 25; ++tap) {
                    const quint32 pixel = period[(i + tap / 5 * width + tap % 5) % patternPeriod];
                    sum += weights.at(tap / 5) * weights.at(tap % 5) * (pixel >> shift & 0xFF);
                }
                pixels[i] |= (sum + 128) / 256 << shift;
            }
        }
        return pixels;
    }
};

} // namespace clgauge::problems

#include "core/runner/problems/resampling.h"

#include <array>

namespace clgauge::problems {
namespace {

qint64 widthOf(harness::Amount amount)
{
    return std::min<qint64>(amount.size / 4, 4096);
}

// Two bilinear taps, a pixel apart, weigh three pixels. In eighths.
int weightOf(qint64 position, int tap)
{
    return std::array{3, 4, 1}.at(position % 2 == 0 ? tap : 2 - tap);
}

} // namespace

harness::Ladder Resampling::ladder(const harness::DeviceLimits& limits, qint64 longestSide)
{
    // The image is kept out of the scratch buffers, so it counts double.
    harness::Ladder ladder = harness::Ladder::doubling(limits, 1024, 32 * harness::mebibyte, {10, 10, 4});
    ladder.rungs.removeIf([&](harness::Amount amount) {
        return sourceSide(std::max(widthOf(amount), amount.size / widthOf(amount))) > longestSide;
    });
    return ladder;
}

// The APIs leave a filter's precision open, but any has room for weights that are quarters.
Resampling::Resampling(harness::Amount amount)
    : width(widthOf(amount))
    , height(amount.size / width)
    , sourceRows(randomWords(21, 6 * sourceSide(width)))
    , channels{std::vector<double>(16 * width), 2}
{
    for (qint64 i = 0; i < 4 * width; ++i) {
        const qint64 x = i % width;
        const qint64 y = i / width;
        for (int tap = 0; tap < 9; ++tap) {
            const quint32 pixel = sourceRows[(3 * y / 2 + tap / 3) % 6 * sourceSide(width) + 3 * x / 2 + tap % 3];
            for (int channel = 0; channel < 4; ++channel)
                channels.expected[4 * i + channel] +=
                    weightOf(y, tap / 3) * weightOf(x, tap % 3) * (pixel >> 8 * channel & 0xFF) / 64.0;
        }
    }
}

} // namespace clgauge::problems

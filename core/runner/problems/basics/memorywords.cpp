#include "core/runner/problems/basics/memorywords.h"

namespace clgauge::problems {

std::vector<quint32> wordsWrittenFor(quint32 seed)
{
    std::vector<quint32> period(patternPeriod);
    for (quint32 i = 0; i < patternPeriod; ++i) {
        const quint32 word = (i + seed) * 0x9E3779B1;
        period[i] = word ^ word >> 15;
    }
    return period;
}

LocalTile::LocalTile(const harness::Shape& shape, qint64 iterations)
    : words(randomWords(1, shape[harness::define::tileWords]))
{
    const int width = shape[harness::define::width];
    std::vector<quint32> columnSums(words.size() / width / rows);
    for (std::size_t i = 0; i < words.size(); ++i)
        columnSums[i / width % columnSums.size()] += words[i];
    const PeriodicSums columns(columnSums);
    for (int item = 0; item < shape.groupSize; ++item)
        sums.push_back(columns.over(item, iterations));
}

harness::Ladder ImageStrips::ladder(const harness::DeviceLimits& limits, qint64 longestSide,
                                    const harness::Shape& shape)
{
    harness::Ladder ladder{.rungs = {{width, 2 * shape[harness::define::rows]}}, .preferredSize = 4096};
    for (;;) {
        harness::Amount next = ladder.rungs.last();
        (next.iterations < next.size ? next.iterations : next.size) *= 2;
        // The image is kept out of the scratch buffers, so it counts double.
        const qint64 bytes = bytesOf(next);
        if (next.size > longestSide || bytes > harness::gibibyte || !limits.fits({bytes, bytes}))
            return ladder;
        ladder.rungs << next;
    }
}

ImageStrips::ImageStrips(const harness::Shape& shape, harness::Amount amount)
    : rows(shape[harness::define::rows])
    , across(amount.size / width)
    , count(across * amount.iterations / rows)
{
}

quint32 ImageStrips::operator()(qint64 strip) const
{
    quint32 sum = 0;
    for (qint64 y = strip / across * rows; y < (strip / across + 1) * rows; ++y)
        sum += sums.over(4 * width * (y * across + strip % across), 4 * width);
    return sum;
}

} // namespace clgauge::problems

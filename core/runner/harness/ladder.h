#pragma once

#include "core/runner/harness/devicelimits.h"

namespace clgauge::harness {

inline constexpr qint64 kibibyte = 1 << 10;
inline constexpr qint64 mebibyte = 1 << 20;
inline constexpr qint64 gibibyte = 1 << 30;

// An amount of work. Each benchmark gives the two numbers their meaning.
struct Amount {
    qint64 size = 1;
    qint64 iterations = 1;

    bool operator==(const Amount&) const = default;
};

// The amounts to choose from. The probe takes the first at which a launch lasts targetSeconds and the size is at
// least preferredSize, unless the ladder ends before, or a launch would last over 100 ms.
struct Ladder {
    QList<Amount> rungs{Amount{}}; // In rising order. The first is tiny, so that even a simulator gets through it.
    double targetSeconds = 0.004;
    qint64 preferredSize = 0;
    qint64 requiredSize = 0; // A smaller one would be another test. To reach it, a launch may last four times as long.

    // Sizes from `first`, doubling up to `last` while the device has room for buffers of so many bytes an item.
    static Ladder doubling(const DeviceLimits& limits, qint64 first, qint64 last, const QList<qint64>& itemBytes);
    // The same for so many buffers of that many bytes, which are to outgrow the caches.
    static Ladder ofBytes(const DeviceLimits& limits, qint64 first, qint64 last, int buffers);
};

} // namespace clgauge::harness

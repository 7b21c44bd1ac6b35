#pragma once

#include "core/runner/harness/benchmark.h"

namespace clgauge::benchmarks {

// One point of a curve over the number of bytes. Smaller sizes serve only to probe.
class SizeSweep : public Benchmark
{
public:
    // The id is that of the curve.
    SizeSweep(TestInfo info, qint64 bytes);

    Support support(const DeviceFacts& facts) const override;

protected:
    static constexpr qint64 smallestBytes = 4 * kibibyte;

    qint64 bytes() const { return m_bytes; }
    Support supportOfBuffers(const DeviceFacts& facts, int count) const;

    template<typename Point>
    friend void addSweepPoints(Benchmarks& list, qint64 largestBytes);

private:
    qint64 m_bytes;
};

template<typename Point>
void addSweepPoints(Benchmarks& list, qint64 largestBytes)
{
    for (qint64 bytes = SizeSweep::smallestBytes; bytes <= largestBytes; bytes *= 2)
        list.push_back(std::make_unique<Point>(bytes));
}

} // namespace clgauge::benchmarks

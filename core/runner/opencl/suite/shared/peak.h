#pragma once

#include "core/runner/harness/benchmark.h"

namespace clgauge::benchmarks {

// A kernel that computes in registers alone, and adds one word for each work-item to a tally. A scale is the number of
// work-items and of their loop's iterations.
class Peak : public Benchmark
{
public:
    using Benchmark::Benchmark;

    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override;

protected:
    // Work-items start from their id modulo this, so the host needs to work out only so many results.
    static constexpr int startValues = 4;

    // The kernel's arguments are the tally, the iterations and `a`.
    static Job prepareTally(Session& session, const Program& program, const char* kernel, const Shape& shape,
                            Scale scale, cl_int a, const std::function<cl_uint(cl_uint start)>& result);
};

// Independent chains of multiply-adds on one type.
class ChainPeak : public Peak
{
public:
    ChainPeak(TestInfo info, int scalarBytes, int width);

    QList<Shape> shapes(const DeviceFacts& facts) const override;
    double work(const Shape& shape, Scale scale) const override;

protected:
    int width() const { return m_width; }
    QString options(const Shape& shape, const QString& scalarType) const;

private:
    int m_scalarBytes;
    int m_width;
};

inline constexpr std::array vectorWidths{1, 2, 4, 8, 16};

} // namespace clgauge::benchmarks

#pragma once

#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// A kernel that computes in registers alone, and adds one word for each work-item to a tally. An amount is the number
// of work-items and of their loop's iterations.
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
                            Amount amount, cl_int a, const std::function<cl_uint(cl_uint start)>& result);
};

namespace define {
inline constexpr Define pairs{"PAIRS"};
} // namespace define

// Independent chains of multiply-adds on one type.
class ChainPeak : public Peak
{
public:
    ChainPeak(const TestInfo& test, int scalarBytes);

    QList<Shape> shapes(const DeviceFacts& facts) const override;
    double work(const Shape& shape, Amount amount) const override;

protected:
    // Those that revision 2 added for one maker's GPUs.
    virtual QList<Shape> vendorShapes(const DeviceFacts& facts) const = 0;
    // For pairs.cl, with this many pairs of lanes. Compilers unroll fewer calls of a built-in than plain operations.
    Shape pairShape(int lanes, bool callsBuiltIn) const;
    Job preparePairs(Session& session, const BuildOptions& all, const Shape& shape, Amount amount) const;

    int width() const { return m_width; }
    BuildOptions options(const Shape& shape, const QString& scalarType) const;

private:
    int m_scalarBytes;
    int m_width;
};

} // namespace clgauge::opencl

#pragma once

#include "core/runner/opencl/suite/shared/checks.h"
#include "core/runner/problems/kinds/peak.h"

namespace clgauge::opencl {

class Peak : public problems::Peak<Session>
{
public:
    using problems::Peak<Session>::Peak;

protected:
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

#include "core/runner/problems/kinds/bfloatpeak.h"
#include "core/runner/opencl/suite/shared/peak.h"

namespace clgauge::opencl {
namespace {

class BfloatPeak : public BfloatWeights<Peak>
{
public:
    using BfloatWeights::BfloatWeights;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        return {keeping(facts.vendor == GpuVendor::Intel ? 24 : 96, Gpu, 128), keeping(48, Gpu, 128),
                keeping(facts.isEmulatedGpu ? 8 : 56, Cpu, 8), keeping(8, Fallback, 1)};
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        return prepareTally(session, session.build("bfloatweights.cl", {shape}), "bfloatWeights", shape, amount, -1,
                            resultOf(shape, amount));
    }
};

} // namespace

void addBfloatPeak(Suite& suite)
{
    suite.add<BfloatPeak>("bf16", 8);
}

} // namespace clgauge::opencl

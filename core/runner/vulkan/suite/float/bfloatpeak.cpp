#include "core/runner/problems/kinds/bfloatpeak.h"
#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class BfloatPeak : public BfloatWeights<Peak>
{
public:
    using BfloatWeights::BfloatWeights;

    Support support(const DeviceFacts& facts) const override
    {
        if (facts.info.has(extension) && !Shader::exists(file))
            return Support::missing(Phrase::BuildLacksShader);
        return Support::ofFeature(SavedText(extension),
                                  facts.info.features.hasBfloats() && facts.info.features.base.features.shaderInt16);
    }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        using enum Shape::Use;
        return {keeping(facts.info.vendor() == GpuVendor::Intel ? 24 : 96, Gpu, 128), keeping(48, Gpu, 128),
                keeping(12, Fallback, 64)};
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        return prepareTally(session, session.build(file, shape), amount, -1, resultOf(shape, amount));
    }

private:
    static constexpr const char* extension = "VK_KHR_shader_bfloat16";
    static constexpr const char* file = "bfloatweights.comp";
};

} // namespace

void addBfloatPeak(Suite& suite)
{
    suite.add<BfloatPeak>("bf16", 1);
}

} // namespace clgauge::vulkan

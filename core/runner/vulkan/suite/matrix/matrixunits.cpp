#include "core/runner/vulkan/suite/matrix/matrixunits.h"

namespace clgauge::vulkan {

std::optional<MatrixShape> MatrixProduct::shapeOn(const DeviceFacts& facts) const
{
    std::optional<MatrixShape> best;
    for (const MatrixShape& shape : facts.info.matrixShapes) {
        if (shape.a == element && shape.b == element && shape.sum == sum
            && (!best || shape.m * shape.n * shape.k > best->m * best->n * best->k))
            best = shape;
    }
    return best;
}

Support MatrixProduct::support(const DeviceFacts& facts) const
{
    if (Support units = facts.supportOf(Feature::MatrixUnits); units.level == Support::Level::Missing)
        return units;
    if (!Shader::exists(file))
        return Support::missing(Phrase::BuildLacksShader);
    return Support::ofFeature({Phrase::MatricesOf, element, sum}, shapeOn(facts).has_value());
}

QMap<Define, int> MatrixProduct::defines(const DeviceFacts& facts) const
{
    const MatrixShape shape = shapeOn(facts).value();
    return {{define::m, shape.m}, {define::n, shape.n}, {define::k, shape.k}, {define::subgroup, facts.subgroupSize}};
}

} // namespace clgauge::vulkan

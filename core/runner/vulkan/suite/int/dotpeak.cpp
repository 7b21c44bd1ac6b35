#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

class DotPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto shape = [](const SavedText& name, bool isBuiltIn, int steps) {
            return Shape{name,
                         Shape::Use::Anywhere,
                         128,
                         {{define::chains, chains}, {define::steps, steps}, {Define("BUILT_IN"), isBuiltIn}}};
        };
        QList<Shape> shapes;
        if (facts.info.features.dotProduct.shaderIntegerDotProduct)
            shapes << shape(Phrase::BuiltInFunction, true, facts.isCpu ? 8 : 64);
        return shapes << shape(Phrase::PlainArithmetic, false, 8);
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 8.0 * chains * static_cast<double>(amount.size * amount.iterations * shape[define::steps]);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        return prepareTally(session, session.build("dotpeak.comp", shape), amount, dotWeights, [&](quint32 start) {
            return dotChainsResult(chains, amount.iterations * shape[define::steps], start);
        });
    }

private:
    static constexpr int chains = 4;
};

} // namespace

void addDotPeak(Suite& suite)
{
    suite.add<DotPeak>("int.dot8");
}

} // namespace clgauge::vulkan

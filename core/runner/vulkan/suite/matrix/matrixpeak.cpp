#include "core/runner/vulkan/suite/matrix/matrixunits.h"
#include "core/runner/vulkan/suite/shared/peak.h"

namespace clgauge::vulkan {
namespace {

// Narrow ones may be exact only up to 2048. Those of fp8 are called floats, but some cards keep fewer bits of them.
enum class Sums { Wide, Narrow };

class MatrixPeak : public Peak
{
public:
    MatrixPeak(const TestInfo& test, MatrixProduct product, int bits, Sums sums = Sums::Wide)
        : Peak(test)
        , m_product(std::move(product))
        , m_bits(bits)
        , m_takesBack(sums == Sums::Narrow)
    {
    }

    Support support(const DeviceFacts& facts) const override { return m_product.support(facts); }

    QList<Shape> shapes(const DeviceFacts& facts) const override
    {
        const auto shape = [&](Shape::Use use, int subgroups, int chains, int steps) {
            QMap<Define, int> defines = m_product.defines(facts);
            if (m_takesBack) {
                chains = std::min(chains, 6);
                steps = std::min(2 * steps, 1024 / defines[define::k]);
                defines.insert(Define("TAKES_BACK"), 1);
            }
            defines.insert({{define::chains, chains}, {define::steps, steps}, {define::bits, m_bits}});
            const SavedText size(
                QStringLiteral("%1x%2x%3").arg(defines[define::m]).arg(defines[define::n]).arg(defines[define::k]));
            return Shape::inGroups(SavedText::clauses({size, {Phrase::Chains, chains}}), use,
                                   subgroups * facts.subgroupSize, defines,
                                   4 * subgroups * defines[define::m] * defines[define::n]);
        };
        using enum Shape::Use;
        QList<Shape> shapes{shape(Gpu, 4, 4, 16), shape(Gpu, 4, 8, 8), shape(Fallback, 2, 2, 2)};
        if (facts.info.isNvidiasOwn())
            return shapes;
        // Its loop is long, since ANV and NVK copy the sums at the end of each round.
        shapes.insert(
            2, shape(Unproven, 4, 4, facts.isCpu ? 2 : 64).varied(Phrase::LoadedOperands, Define("LOADED"), 1, 3));
        return shapes;
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 2.0
               * static_cast<double>(amount.size * sumsPerItem(shape) * shape[define::chains]
                                     * productsOf(shape, amount));
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const qint64 chains = shape[define::chains];
        return prepareTally(session, session.build(m_product.file, shape), amount, 1, [&](quint32) {
            return sumsPerItem(shape)
                   * (chains * (m_takesBack ? amount.iterations : productsOf(shape, amount))
                      + chains * (chains - 1) / 2);
        });
    }

private:
    static qint64 sumsPerItem(const Shape& shape)
    {
        return shape[define::m] * shape[define::n] / shape[define::subgroup];
    }

    static qint64 productsOf(const Shape& shape, Amount amount)
    {
        return amount.iterations * shape[define::steps] * shape[define::k];
    }

    MatrixProduct m_product;
    int m_bits;
    bool m_takesBack;
};

} // namespace

void addMatrixPeaks(Suite& suite)
{
    suite.add<MatrixPeak>("matrix.fp16", MatrixProduct{"matrixpeak.comp", "float16_t", "float32_t"}, 16);
    suite.add<MatrixPeak>("matrix.bf16", MatrixProduct{"bfloatpeak.comp", "bfloat16_t", "float32_t"}, 16);
    suite.add<MatrixPeak>("matrix.fp16.half", MatrixProduct{"halfsumpeak.comp", "float16_t", "float16_t"}, 16,
                          Sums::Narrow);
    suite.add<MatrixPeak>("matrix.fp8.e4m3", MatrixProduct{"bytefloatpeak.comp", "floate4m3_t", "float32_t"}, 8,
                          Sums::Narrow);
    suite.add<MatrixPeak>("matrix.int8", MatrixProduct{"matrixpeak.comp", "int8_t", "int32_t"}, 8);
}

} // namespace clgauge::vulkan

#pragma once

#include "core/model/metricid.h"
#include "core/runner/harness/defines.h"
#include "core/runner/problems/basics/chains.h"
#include "core/runner/problems/kinds/peak.h"

namespace clgauge::problems {

// What both APIs' tests of bfloat16 share. `Base` is that API's Peak. Each weight meets 16 inputs an iteration.
template<typename Base>
class BfloatWeights : public Base
{
public:
    // A chain of the kernel holds so many weights.
    BfloatWeights(const TestInfo& test, int weightsPerChain)
        : Base(test)
        , m_weightsPerChain(weightsPerChain)
    {
    }

    double work(const harness::Shape& shape, harness::Amount amount) const override
    {
        return 2.0 * inputs * weightsOf(shape) * static_cast<double>(amount.size * amount.iterations);
    }

protected:
    harness::Shape keeping(int weights, harness::Shape::Use use, int groupSize) const
    {
        namespace define = harness::define;
        const int width = metric::vectorWidth(this->info().id).value_or(1);
        return harness::Shape::inGroups(
            {Phrase::KeptWeights, weights}, use, groupSize,
            {{define::width, width}, {define::steps, inputs / width}, {define::chains, weights / m_weightsPerChain}});
    }

    std::function<quint32(quint32 start)> resultOf(const harness::Shape& shape, harness::Amount amount) const
    {
        return [=, weights = weightsOf(shape)](quint32 start) {
            return keptWeightsResult(weights, inputs / 2 * amount.iterations, start);
        };
    }

private:
    static constexpr int inputs = 16;

    int weightsOf(const harness::Shape& shape) const { return m_weightsPerChain * shape[harness::define::chains]; }

    int m_weightsPerChain;
};

} // namespace clgauge::problems

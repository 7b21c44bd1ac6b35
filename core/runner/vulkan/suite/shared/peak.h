#pragma once

#include "core/runner/problems/basics/chains.h"
#include "core/runner/problems/kinds/peak.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {

class Peak : public problems::Peak<Session>
{
public:
    using problems::Peak<Session>::Peak;

protected:
    // For the shaders of peak.glsl.
    static Job prepareTally(Session& session, const Program& program, Amount amount, qint32 operand,
                            const std::function<quint32(quint32 start)>& result);
};

// Independent chains of multiply-adds on one type.
class ChainPeak : public Peak
{
public:
    using Peak::Peak;

    QList<Shape> shapes(const DeviceFacts& facts) const override;
    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override;
    double work(const Shape& shape, Amount amount) const override;

protected:
    static int lanes(const Shape& shape) { return shape[define::chains] * shape[define::width]; }
};

} // namespace clgauge::vulkan

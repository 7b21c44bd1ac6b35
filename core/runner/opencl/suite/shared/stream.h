#pragma once

#include "core/runner/opencl/suite/suite.h"
#include "core/runner/problems/kinds/stream.h"

namespace clgauge::opencl {

class Stream : public problems::Stream<Session>
{
public:
    using problems::Stream<Session>::Stream;

    QList<Shape> shapes(const DeviceFacts& facts) const override;
};

} // namespace clgauge::opencl

#pragma once

#include "core/runner/opencl/suite/correctness/running/check.h"
#include "core/runner/opencl/suite/correctness/running/dialect.h"
#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// A test that checks a family of functions against the specification, and times nothing.
class ConformanceTest : public Test
{
public:
    using Family = std::function<Checks(const Session& session, const Dialect& dialect)>;

    ConformanceTest(const TestInfo& info, Family family);

    Support support(const DeviceFacts& facts) const override;
    void run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const override;

private:
    Family m_family;
};

} // namespace clgauge::opencl

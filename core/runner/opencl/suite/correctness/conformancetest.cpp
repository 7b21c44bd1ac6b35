#include "core/runner/opencl/suite/correctness/conformancetest.h"

#include "core/runner/opencl/suite/correctness/running/checkrun.h"

namespace clgauge::opencl {

ConformanceTest::ConformanceTest(const TestInfo& info, Family family)
    : Test(info)
    , m_family(std::move(family))
{
}

Support ConformanceTest::support(const DeviceFacts& facts) const
{
    // What is not advertised is not promised to be right.
    const Support support = Test::support(facts);
    return support.level == Support::Level::Unadvertised ? Support::ofFeature(support.feature, false) : support;
}

void ConformanceTest::run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const
{
    const Dialect dialect = Dialect::of(session);
    measured.reading = Reading::of(CheckRun(session, request, dialect.prologue()).run(m_family(session, dialect)));
    // The engine has them already.
    measured.reading.functions.clear();
}

} // namespace clgauge::opencl

#pragma once

#include "core/runner/harness/test.h"

namespace clgauge::problems {

// Plain application code in one fixed shape, where a worse compiler shows even if the peaks do not move.
template<typename Session>
class Workload : public harness::Benchmark<Session>
{
public:
    using harness::Benchmark<Session>::Benchmark;

    QList<harness::Shape> shapes(const typename Session::Facts&) const override
    {
        using harness::Shape;
        return {Shape::inGroups({}, Shape::Use::Anywhere, 256), Shape::inGroups({}, Shape::Use::Fallback, 32)};
    }
};

// One whose problem knows its sizes and its work.
template<typename Session, typename Problem>
class WorkloadOn : public Workload<Session>
{
public:
    using Workload<Session>::Workload;

    harness::Ladder ladder(const typename Session::Facts& facts, const harness::Shape&) const override
    {
        return Problem::ladder(facts);
    }

    double work(const harness::Shape&, harness::Amount amount) const override { return Problem::work(amount); }
};

} // namespace clgauge::problems

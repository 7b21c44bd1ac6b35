#pragma once

#include "core/runner/harness/defines.h"
#include "core/runner/harness/test.h"

namespace clgauge::problems {

// A kernel that goes once through one or two large buffers. An amount's size is the bytes in each. A work-item takes
// RUN vectors of WIDTH.
template<typename Session>
class Stream : public harness::Benchmark<Session>
{
public:
    struct Traffic {
        int scalarBytes = 4;
        int buffers = 1;
        int accesses = 1; // Reads and writes of each element, in all buffers together.
        bool sums = false; // A work-group has a result to write, which calls for longer runs.
        int width = 0; // The vectors' width, where the test is about that.
    };

    Stream(const TestInfo& test, Traffic traffic)
        : harness::Benchmark<Session>(test)
        , m_traffic(traffic)
    {
    }

    harness::Ladder ladder(const typename Session::Facts& facts, const harness::Shape& shape) const override
    {
        return harness::Ladder::ofBytes(facts, 2 * elementsPerGroup(shape) * m_traffic.scalarBytes,
                                        4 * harness::gibibyte / m_traffic.buffers, m_traffic.buffers);
    }

    double work(const harness::Shape&, harness::Amount amount) const override
    {
        return static_cast<double>(amount.size * m_traffic.accesses);
    }

protected:
    const Traffic& traffic() const { return m_traffic; }

    static qint64 elementsPerGroup(const harness::Shape& shape)
    {
        return qint64{shape.groupSize} * shape[harness::define::run] * shape[harness::define::width];
    }

    qint64 groups(const harness::Shape& shape, harness::Amount amount) const
    {
        return amount.size / m_traffic.scalarBytes / elementsPerGroup(shape);
    }

private:
    Traffic m_traffic;
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/opencl/suite/suite.h"

namespace clgauge::opencl {

// A kernel that goes once through one or two large buffers. An amount's size is the bytes in each.
class Stream : public Benchmark
{
public:
    struct Traffic {
        int scalarBytes = 4;
        int buffers = 1;
        int accesses = 1; // Reads and writes of each element, in all buffers together.
        bool sums = false; // A work-group has a result to write, which calls for longer runs.
        int width = 0; // The vectors' width, where the test is about that.
    };

    Stream(TestInfo info, Traffic traffic);

    QList<Shape> shapes(const DeviceFacts& facts) const override;
    Ladder ladder(const DeviceFacts& facts, const Shape& shape) const override;
    double work(const Shape& shape, Amount amount) const override;

protected:
    static qint64 elementsPerGroup(const Shape& shape);
    qint64 groups(const Shape& shape, Amount amount) const;
    Range range(const Shape& shape, Amount amount) const;

private:
    Traffic m_traffic;
};

} // namespace clgauge::opencl

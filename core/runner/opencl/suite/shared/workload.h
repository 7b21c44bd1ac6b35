#pragma once

#include "core/runner/opencl/suite/shared/pattern.h"
#include "core/runner/problems/roundedresults.h"

namespace clgauge::opencl {

// Plain application code in one fixed shape, where a worse compiler shows even if the peaks do not move.
class Workload : public Benchmark
{
public:
    using Benchmark::Benchmark;

    QList<Shape> shapes(const DeviceFacts&) const override
    {
        return {Shape::inGroups({}, Shape::Use::Anywhere, 256), Shape::inGroups({}, Shape::Use::Fallback, 32)};
    }

protected:
    // The job of a kernel whose `count` results repeat after `period`. Drivers may round differently, so the host
    // judges the first period, and the rest must equal that.
    template<typename T>
    static Job repeatingJob(Session& session, const Kernel& kernel, const QString& name, const cl::Buffer& results,
                            qint64 count, qint64 period, const std::function<void(const std::vector<T>&)>& judge)
    {
        return {.reset = [=, &session] { poison(session, results, count * sizeof(T)); },
                .launch = [=] { kernel.enqueue(); },
                .check =
                    [=, &session](int) {
                        const std::vector<T> first = session.read<T>(results, std::min(count, period));
                        judge(first);
                        expectPeriodic(session, name, results, count, first);
                    }};
    }

    static Job roundedJob(Session& session, const Kernel& kernel, const QString& name, const cl::Buffer& results,
                          qint64 count, const RoundedResults& period)
    {
        return repeatingJob<float>(session, kernel, name, results, count, std::ssize(period.expected),
                                   [=](const std::vector<float>& found) { period.judge(name, found); });
    }
};

} // namespace clgauge::opencl

#pragma once

#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/twins/recipe.h"

#include <numeric>

namespace clgauge::problems {

// A size is the number of values.
template<typename Binding>
class Scan : public Workload<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Workload<Session>::Workload;

    Ladder ladder(const typename Session::Facts& facts, const Shape&) const override
    {
        return Ladder::doubling(facts, 1024, 128 * mebibyte, {4, 4, 1});
    }

    double work(const Shape&, Amount amount) const override { return static_cast<double>(amount.size); }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        // A period that adds up to nothing has running sums that repeat too.
        auto period = randomWords(2);
        period.back() -= std::reduce(period.begin(), period.end());
        std::vector<quint32> expected(period.size());
        std::exclusive_scan(period.begin(), period.end(), expected.begin(), quint32{0});

        const qint64 bytes = 4 * amount.size;
        const auto buffers = session.scratch({bytes, bytes});
        fillPeriodic(session, buffers[0], amount.size, period);
        const QList<typename Session::Kernel> steps = stepsFor(session, shape, buffers[0], buffers[1], amount.size);
        return periodicJob(session, steps, "sums", buffers[1], amount.size, expected);
    }

private:
    // Totals are scanned in place, so what an earlier launch left there cannot stand in for a step that is skipped.
    static QList<typename Session::Kernel> stepsFor(Session& session, const Shape& shape,
                                                    const typename Session::Buffer& values,
                                                    const typename Session::Buffer& sums, qint64 count)
    {
        const auto program = Binding::build(session, {"scan", {shape}, "scangroups"});
        const qint64 groups = (count + shape.groupSize - 1) / shape.groupSize;
        const Launch range{groups, shape.groupSize};
        const auto totals = session.buffer(4 * groups);
        QList<typename Session::Kernel> steps{
            Binding::kernel(session, program, "scanGroups", range, values, sums, totals, static_cast<quint32>(count))};
        if (groups > 1) {
            steps << stepsFor(session, shape, totals, totals, groups)
                  << Binding::kernel(session, Binding::build(session, {"scan", {shape}, "scanoffsets"}),
                                     "scanAddOffsets", range, sums, totals);
        }
        return steps;
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/runner/problems/basics/vectors.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding, typename Real>
class Axpy : public Binding::Stream
{
public:
    explicit Axpy(const TestInfo& test)
        : Binding::Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 3})
    {
    }

    Job prepare(typename Binding::Session& session, const Shape& shape, Amount amount) const override
    {
        static const AxpyProblem<Real> problem;
        const auto program = Binding::build(session, {"axpy", {scalarOf<Real>, shape}});
        const auto buffers = session.scratch({amount.size, amount.size});
        const qint64 count = amount.size / qint64{sizeof(Real)};
        fillPeriodic(session, buffers[0], count, problem.x);
        const auto kernel = Binding::kernel(session, program, "axpy", {this->groups(shape, amount), shape.groupSize},
                                            AxpyProblem<Real>::alpha, buffers[0], buffers[1]);
        Job job = periodicJob(session, {kernel}, "y", buffers[1], count, problem.result);
        job.reset = [=, &session] { fillPeriodic(session, buffers[1], count, problem.y); };
        return job;
    }
};

template<typename Binding, typename Real>
class Dot : public Binding::Stream
{
public:
    explicit Dot(const TestInfo& test)
        : Binding::Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2, .sums = true})
    {
    }

    Job prepare(typename Binding::Session& session, const Shape& shape, Amount amount) const override
    {
        static const DotProblem<Real> problem;
        const auto ofParts = Binding::build(session, {"dot", {scalarOf<Real>, shape}, "dotparts"});
        const auto ofTotal = Binding::build(session, {"dot", {scalarOf<Real>, shape}, "dottotal"});
        const auto buffers = session.scratch({amount.size, amount.size});
        fillPeriodic(session, buffers[0], amount.size / qint64{sizeof(Real)}, problem.x);
        fillPeriodic(session, buffers[1], amount.size / qint64{sizeof(Real)}, problem.y);

        const qint64 count = this->groups(shape, amount);
        const qint64 termsAPart = this->elementsPerGroup(shape);
        const auto parts = session.buffer((count + 1) * qint64{sizeof(Real)});
        const auto first =
            Binding::kernel(session, ofParts, "dotParts", {count, shape.groupSize}, buffers[0], buffers[1], parts);
        const auto second =
            Binding::kernel(session, ofTotal, "dotTotal", {1, shape.groupSize}, parts, static_cast<qint32>(count));
        return {.reset = [=, &session] { session.write(parts, std::vector<Real>(count + 1, NAN)); },
                .launch =
                    [=] {
                        first.enqueue();
                        second.enqueue();
                    },
                .check =
                    [=, &session](int) {
                        problem.judge(session.template read<Real>(parts, count + 1), termsAPart, shape.groupSize);
                        verifyRoughly(session.template read<Real>(parts, 1, count), problem.sums,
                                      {count, shape.groupSize}, termsAPart);
                    }};
    }

private:
    // A reproducer can check the total only against what the host knows beforehand. No product reaches 4.
    static void verifyRoughly(const std::vector<Real>& total, const PeriodicSums<double>& sums, Launch launch,
                              qint64 termsAPart)
    {
        const qint64 terms = launch.groups * termsAPart;
        const qint64 roundings = launch.groups / launch.groupSize + 32;
        const double ofParts = static_cast<double>(launch.groups) * sumTolerance<Real>;
        const double ofTotal = static_cast<double>(4 * roundings * terms) * std::numeric_limits<Real>::epsilon();
        expectEach(
            "total", total, [&](qint64) { return sums.over(0, terms); }, ofParts + ofTotal);
    }
};

} // namespace clgauge::problems

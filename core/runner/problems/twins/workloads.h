#pragma once

#include "core/runner/problems/contention.h"
#include "core/runner/problems/forces.h"
#include "core/runner/problems/fourier.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/workload.h"
#include "core/runner/problems/quantized.h"
#include "core/runner/problems/sortedlists.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class RadixSort : public WorkloadOn<typename Binding::Session, SortedLists>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, SortedLists>::WorkloadOn;

    QList<Shape> shapes(const typename Session::Facts& facts) const override
    {
        QList<Shape> all = Workload<Session>::shapes(facts);
        for (Shape& shape : all)
            shape.localBytes = Binding::declaresLocalMemory ? 4 * (2 * SortedLists::length + 17 * shape.groupSize) : 0;
        return all;
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const SortedLists problem;
        const auto program =
            Binding::build(session, {"sort", {shape, Constant{harness::Define("LENGTH"), SortedLists::length}}});
        const auto buffers = session.scratch({4 * amount.size, 4 * amount.size});
        fillPeriodic(session, buffers[0], amount.size, problem.keys);
        const auto kernel =
            Binding::kernel(session, program, "radixSort", {amount.size / SortedLists::length, shape.groupSize},
                            buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "keys", buffers[1], amount.size, problem.sorted);
    }
};

template<typename Binding>
class Fft : public WorkloadOn<typename Binding::Session, Fourier>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Fourier>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const Fourier problem;
        const auto program =
            Binding::build(session, {"fft", {shape, Constant{harness::Define("POINTS"), Fourier::points}}});
        const auto buffers = session.scratch({8 * amount.size, 8 * amount.size});
        fillPeriodic(session, buffers[0], 2 * amount.size, problem.signal);
        const auto kernel = Binding::kernel(session, program, "fft", {amount.size / Fourier::points, shape.groupSize},
                                            buffers[0], buffers[1], session.upload(problem.twiddles));
        return roundedJob(session, kernel, "spectra", buffers[1], 2 * amount.size, problem.spectra);
    }
};

template<typename Binding>
class NBody : public WorkloadOn<typename Binding::Session, Gravity>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, Gravity>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const Gravity cluster(amount.iterations);
        const auto program = Binding::build(session, {"nbody", {shape}});
        Binding::expectAccurateRsqrt(session, program);
        const qint64 floats = 4 * amount.size;
        const auto buffers = session.scratch({4 * floats, 4 * floats});
        fillPeriodic(session, buffers[0], floats, cluster.bodies);
        const auto kernel = Binding::kernel(session, program, "nbody", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], static_cast<qint32>(amount.iterations), Gravity::softening);
        return roundedJob(session, kernel, "fields", buffers[1], floats, cluster.fields);
    }
};

template<typename Binding>
class ContendedAtomics : public WorkloadOn<typename Binding::Session, ContendedCells>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, ContendedCells>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const ContendedCells problem;
        const auto program =
            Binding::build(session, {"atomics",
                                     {shape, Constant{harness::Define("BLOCK_ITEMS"), ContendedCells::blockItems},
                                      Constant{harness::Define("CELLS"), ContendedCells::cellsPerBlock}}});
        const qint64 words = amount.size / ContendedCells::blockItems * ContendedCells::cellsPerBlock * 4;
        const auto buffers = session.scratch({4 * amount.size, 4 * words});
        fillPeriodic(session, buffers[0], amount.size, problem.seeds);
        const auto kernel = Binding::kernel(session, program, "contend", Launch::over(amount.size, shape), buffers[0],
                                            buffers[1], ContendedCells::rounds);
        return periodicJob(session, {kernel}, "cells", buffers[1], words, problem.cells);
    }
};

template<typename Binding>
class Quantized : public WorkloadOn<typename Binding::Session, QuantizedProduct>
{
public:
    using Session = typename Binding::Session;
    using WorkloadOn<Session, QuantizedProduct>::WorkloadOn;

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        static const QuantizedProduct problem;
        const auto program = Binding::build(
            session, {"quantized", {shape, Constant{harness::define::columns, QuantizedProduct::columns}}});
        const qint64 words = amount.size * QuantizedProduct::wordsPerRow;
        const qint64 scales = amount.size * QuantizedProduct::scalesPerRow;
        const auto buffers = session.scratch({4 * words, 2 * scales, 4 * amount.size});
        fillPeriodic(session, buffers[0], words, problem.nibbles);
        fillPeriodic(session, buffers[1], scales, problem.scales);
        const auto kernel = Binding::kernel(session, program, "quantizedProduct", Launch::over(32 * amount.size, shape),
                                            buffers[0], buffers[1], session.upload(problem.x), buffers[2]);
        return periodicJob(session, {kernel}, "y", buffers[2], amount.size, problem.y);
    }
};

} // namespace clgauge::problems

#pragma once

#include "core/model/metricid.h"
#include "core/runner/problems/basics/memorywords.h"
#include "core/runner/problems/basics/vectors.h"
#include "core/runner/problems/kinds/jobs.h"
#include "core/runner/problems/kinds/peak.h"
#include "core/runner/problems/twins/recipe.h"

namespace clgauge::problems {

template<typename Binding>
class MemoryRead : public Binding::Stream
{
public:
    explicit MemoryRead(const TestInfo& test)
        : Binding::Stream(test, {.sums = true, .width = metric::vectorWidth(test.id).value_or(1)})
    {
    }

    // Each group sums its words into its tally.
    Job prepare(typename Binding::Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(session, {"read", {Scalar::Word, shape}});
        const qint64 groups = this->groups(shape, amount);
        const qint64 words = this->elementsPerGroup(shape);
        const auto data = session.scratch({4 * groups * words}).first();
        const std::vector<quint32> period = randomWords(1);
        fillPeriodic(session, data, groups * words, period);
        const auto tally = session.buffer(4 * groups);
        return tallyJob(
            session, Binding::kernel(session, program, "readMemory", {groups, shape.groupSize}, tally, data), tally,
            groups, [sums = PeriodicSums(period), words](qint64 group) { return sums.over(group * words, words); });
    }
};

template<typename Binding>
class MemoryWrite : public Binding::Stream
{
public:
    explicit MemoryWrite(const TestInfo& test)
        : Binding::Stream(test, {})
    {
    }

    // Another seed changes every word, which does the work of poisoning.
    Job prepare(typename Binding::Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(
            session, {"write", {Scalar::Word, Constant{harness::Define("PERIOD"), patternPeriod}, shape}});
        const auto data = session.scratch({amount.size}).first();
        const auto kernel =
            Binding::kernel(session, program, "writeMemory", {this->groups(shape, amount), shape.groupSize}, data, 0U);
        const auto seed = [&session]() -> quint32& { return session.template cached<LastSeed>().value; };
        return {.reset = [=] { Binding::setFirstNumber(kernel, 1, ++seed()); },
                .launch = [=] { kernel.enqueue(); },
                .check = [=, &session](
                             int) { expectPeriodic(session, "data", data, amount.size / 4, wordsWrittenFor(seed())); }};
    }
};

template<typename Binding, typename Real>
class VectorCopy : public Binding::Stream
{
public:
    explicit VectorCopy(const TestInfo& test)
        : Binding::Stream(test, {.scalarBytes = sizeof(Real), .buffers = 2, .accesses = 2})
    {
    }

    Job prepare(typename Binding::Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(session, {"copy", {scalarOf<Real>, shape}});
        const auto buffers = session.scratch({amount.size, amount.size});
        const qint64 count = amount.size / qint64{sizeof(Real)};
        const std::vector<Real> period = randomReals<Real>(1);
        fillPeriodic(session, buffers[0], count, period);
        const auto kernel = Binding::kernel(session, program, "copyVector",
                                            {this->groups(shape, amount), shape.groupSize}, buffers[0], buffers[1]);
        return periodicJob(session, {kernel}, "y", buffers[1], count, period);
    }
};

template<typename Binding>
class LocalRead : public Peak<typename Binding::Session>
{
public:
    using Session = typename Binding::Session;
    using Peak<Session>::Peak;

    QList<Shape> shapes(const typename Session::Facts&) const override
    {
        const auto shape = [](Shape::Use use, int groupSize, int width, int tileWords) {
            return Shape::inGroups(SavedText(Phrase::ByteReads, 4 * width), use, groupSize,
                                   {{harness::define::width, width}, {harness::define::tileWords, tileWords}},
                                   qint64{4} * tileWords);
        };
        using enum Shape::Use;
        QList<Shape> all{shape(Gpu, 256, 4, 4096), shape(Gpu, 256, 1, 2048), shape(Cpu, 8, 16, 4096),
                         shape(Fallback, 32, 4, 2048), shape(Fallback, 1, 4, 256)};
        all.removeIf([](const Shape& each) {
            return each[harness::define::width] > Binding::widestVector || each.groupSize < Binding::smallestGroup;
        });
        return all;
    }

    double work(const Shape& shape, Amount amount) const override
    {
        return 4.0 * LocalTile::rows * shape[harness::define::width]
               * static_cast<double>(amount.size * amount.iterations);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        const auto program = Binding::build(session, {"local", {Scalar::Word, shape}});
        const LocalTile tile(shape, amount.iterations);
        const auto tally = session.buffer(4 * amount.size);
        const auto kernel = Binding::kernel(session, program, "readLocal", Launch::over(amount.size, shape), tally,
                                            static_cast<qint32>(amount.iterations), session.upload(tile.words));
        return tallyJob(session, kernel, tally, amount.size, tile);
    }
};

} // namespace clgauge::problems

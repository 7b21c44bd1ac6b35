#pragma once

#include "core/catalog/catalog.h"
#include "core/model/metricid.h"
#include "core/runner/harness/rehearsal.h"
#include "core/runner/harness/support.h"
#include "core/runner/harness/tuner.h"

#include <map>
#include <memory>

namespace clgauge::harness {

// How one API carries out a test of the catalog. Its Session is a Backend whose facts() say what the device has.
template<typename Session>
class Test
{
public:
    using Facts = typename Session::Facts;

    explicit Test(TestInfo info)
        : m_info(std::move(info))
    {
    }
    virtual ~Test() = default;
    Q_DISABLE_COPY_MOVE(Test)

    const TestInfo& info() const { return m_info; }

    virtual Support support(const Facts& facts) const { return facts.supportOf(m_info.facts.needs); }
    // Name and version of a library that does the work. Asked only where the test is supported.
    virtual QString library() const { return {}; }
    // Fills in the reading and what else it has to tell. Whatever it throws becomes the reading.
    virtual void run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const = 0;
    // See protocol::Compile.
    virtual void compile(Session&, int /*revision*/) const { }
    virtual protocol::Inspected inspect(Session&, const protocol::Inspect&) const { return {}; }

private:
    TestInfo m_info;
};

// A timed test. It states its shapes, sizes and work, and the harness does the rest.
template<typename Session>
class Benchmark : public Test<Session>
{
public:
    using Facts = typename Session::Facts;
    using Test<Session>::Test;

    // A near tie goes to the earlier one.
    virtual QList<Shape> shapes(const Facts&) const { return {Shape{}}; }
    virtual Ladder ladder(const Facts&, const Shape&) const { return {}; }
    // What one launch does: bytes, operations or items for a rate; for a time, how many of the timed things.
    virtual double work(const Shape& shape, Amount amount) const = 0;
    virtual Job prepare(Session& session, const Shape& shape, Amount amount) const = 0;

    void run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const final
    {
        Tuner(session, boundTo(session)).measure(request, measured);
    }

    void compile(Session& session, int revision) const final
    {
        for (const Shape& shape : shapes(session.facts())) {
            const bool isSureToBeTried =
                shape.use != Shape::Use::Fallback && shape.belongsTo(revision) && shape.suits(session.limits());
            // What fails here fails again when it is measured.
            if (isSureToBeTried && shape.use != Shape::Use::Unproven)
                failureIn(&session, [&] {
                    session.compile(prepare(session, shape, ladder(session.facts(), shape).rungs.first()));
                });
        }
    }

    Tuner::Subject boundTo(Session& session) const
    {
        return {this->info(), shapes(session.facts()),
                [&](const Shape& shape) { return ladder(session.facts(), shape); },
                [&](const Shape& shape, Amount amount) { return work(shape, amount); },
                [&](const Shape& shape, Amount amount) { return prepare(session, shape, amount); }};
    }

    protocol::Inspected inspect(Session& session, const protocol::Inspect& request) const final
    {
        const Tuning& tuning = request.tuning;
        const QList<Shape> all = shapes(session.facts());
        const auto shape = std::ranges::find(all, tuning.shape, &Shape::name);
        if (shape == all.end() || !this->library().isEmpty() || this->info().facts.kind == TestKind::Transfer)
            return {};
        const Amount amount{tuning.size, tuning.iterations};
        return session.inspect({{this->info(), tuning, request.asksDriver, request.mayBuild,
                                 valueIn(this->info().unit, work(*shape, amount), 1)},
                                [&](Session& understudy) { return prepare(understudy, *shape, amount); }});
    }
};

// The tests that one API has.
template<typename Session>
class Suite
{
public:
    // Makes a Kind of each of the catalog's tests in this family, from its TestInfo and the arguments.
    template<typename Kind, typename... Arguments>
    void add(const QString& family, const Arguments&... arguments)
    {
        for (const TestInfo& test : Catalog::of(Session::api).tests()) {
            if (metric::family(test.id) == family)
                m_tests.emplace(test.id, std::make_unique<Kind>(test, arguments...));
        }
    }

    // One that is in no API's catalog, under an id of its own.
    template<typename Kind, typename... Arguments>
    void addAs(const QString& id, const TestInfo& test, const Arguments&... arguments)
    {
        m_tests.emplace(id, std::make_unique<Kind>(test, arguments...));
    }

    // Null for an id that this API lacks.
    const Test<Session>* find(const QString& id) const
    {
        const auto found = m_tests.find(id);
        return found == m_tests.end() ? nullptr : found->second.get();
    }

private:
    std::map<QString, std::unique_ptr<const Test<Session>>> m_tests;
};

} // namespace clgauge::harness

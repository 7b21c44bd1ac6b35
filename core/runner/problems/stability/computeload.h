#pragma once

#include "core/runner/harness/test.h"
#include "core/runner/problems/stability/heaters.h"

namespace clgauge::problems {

// One GEMM on random fractions, again and again. The host checks its first product, and the device each later one
// against that.
template<typename Session>
class ComputeLoad
{
public:
    ComputeLoad(Session& session, const protocol::Stress&, protocol::Stressed&)
        : m_session(session)
    {
        const auto failure = harness::failureIn(&session, [this] { prepare(matrixHeaterId); });
        if (failure && failure->status != Status::Unsupported && failure->status != Status::BuildFailed)
            throw harness::Failure(*failure);
        if (failure)
            prepare(plainHeaterId);
    }

    void beginPhase(protocol::Stressed&) { }
    void describe(protocol::Stressed&) const { }
    const Tuning& tuning() const { return m_tuning; }

    void work(protocol::Stressed& step)
    {
        const auto failure = harness::failureIn(&m_session, [this] {
            m_job.reset();
            m_job.launch();
            m_job.check(1);
            m_session.throwIfCommandFailed();
        });
        if (failure && failure->status != Status::WrongResult)
            throw harness::Failure(*failure);
        m_session.announcer().signOfLife();
        if (failure) {
            using enum StabilityFault::Kind;
            step.faults.append(
                {.kind = failure->wasLeftUndone ? DroppedLaunch : WrongProduct, .example = failure->note});
            return;
        }
        step.work += m_operations;
        step.checkedWork += m_operations;
    }

private:
    void prepare(const QString& id)
    {
        const auto& gemm = dynamic_cast<const harness::Benchmark<Session>&>(*suiteOf(&m_session).find(id));
        if (const harness::Support support = gemm.support(m_session.facts());
            support.level == harness::Support::Level::Missing)
            throw harness::Failure(Status::Unsupported, support.reason);
        protocol::Measured tuned;
        gemm.run(m_session, {}, tuned);
        if (tuned.reading.status != Status::Ok)
            throw harness::Failure(tuned.reading.status, tuned.reading.note, tuned.reading.log);

        // Short launches keep a desktop usable.
        constexpr double longestSeconds = 0.015;
        m_tuning = tuned.tuning.value();
        const QList<harness::Shape> shapes = gemm.shapes(m_session.facts());
        const harness::Shape& shape = *std::ranges::find(shapes, m_tuning.shape, &harness::Shape::name);
        const QList<harness::Amount> rungs = gemm.ladder(m_session.facts(), shape).rungs;
        harness::Amount amount = rungs.first();
        for (const harness::Amount rung : rungs) {
            if (rung.size <= m_tuning.size && gemm.work(shape, rung) <= longestSeconds * 1e9 * tuned.reading.median())
                amount = rung;
        }
        m_tuning.size = amount.size;
        m_operations = gemm.work(shape, amount);
        // What the trials of larger sizes have left is better given to the test of memory.
        m_session.releaseMemory();
        m_job = gemm.prepare(m_session, shape, amount);
        harness::sample(m_session, m_job, 1, {});
    }

    Session& m_session;
    Tuning m_tuning;
    harness::Job m_job;
    double m_operations = 0;
};

} // namespace clgauge::problems

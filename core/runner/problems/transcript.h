#pragma once

#include "core/protocol/inspection.h"
#include "core/reproducer/cprogram.h"
#include "core/runner/harness/rehearsal.h"
#include "core/runner/problems/witness.h"

namespace clgauge::problems {

// Takes the driver's place while a job is rehearsed, and writes down what is asked as a C program. Each API adds its
// own ways to make buffers and to launch. Buffers are known by their variables in that program.
class Transcript : public Witness
{
public:
    using Phase = reproducer::CProgram::Phase;

    explicit Transcript(Api api);

    // The session must pass on to this transcript whatever it is asked.
    template<typename Session>
    void rehearse(const harness::Rehearsal<Session>& rehearsal, Session& session)
    {
        follow(rehearsal.prepare(session), rehearsal, session.facts().isCpu);
    }

    void fill(const QString& buffer, qint64 bytes, QByteArrayView period);
    // Marks `target`, so that a demand on it can be traced back to the buffer.
    void read(const QString& buffer, qint64 offset, void* target, qint64 bytes);
    void note(const Demand& demand) override;
    // The test's value is then the delay of each launch, on the device's clock.
    void timeDispatches() { m_timesDispatch = true; }

    // Only if the program has a check.
    void attachTo(protocol::Inspected& inspected) const;

protected:
    reproducer::CProgram& code() { return m_code; }
    Phase phase() const { return m_phase; }

private:
    struct Fetch {
        QString buffer;
        qint64 offset = 0;
        const void* target = nullptr;
        char mark = 0;
    };

    void follow(const harness::Job& job, const harness::RehearsedTest& test, bool isCpu);
    const Fetch* fetchOf(const Numbers& numbers) const;

    reproducer::CProgram m_code;
    Phase m_phase = Phase::Prepare;
    QList<Fetch> m_fetches;
    bool m_hasCheck = false;
    bool m_timesDispatch = false;
};

} // namespace clgauge::problems

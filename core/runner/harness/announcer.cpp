#include "core/runner/harness/announcer.h"

namespace clgauge::harness {

Announcer::Announcer(ProgressSink sink)
    : m_sink(std::move(sink))
{
}

void Announcer::beginTest()
{
    m_last.reset();
    m_timing = false;
}

void Announcer::announce(const Attempt& attempt, const QStringList& suspects)
{
    if (m_timing)
        return;
    Attempt brief = attempt;
    if (m_last && m_last->source == attempt.source)
        brief.source.clear();
    m_last = attempt;
    ++m_count;
    m_sink({.attempt = brief, .suspects = suspects});
}

void Announcer::report(const FunctionOutcome& outcome)
{
    m_sink({.outcome = outcome});
}

void Announcer::reportAllSettled()
{
    m_sink({.isAllSettled = true});
}

void Announcer::signOfLife()
{
    if (!m_timing)
        m_sink({});
}

void Announcer::runHelper(const std::function<void()>& work)
{
    const std::optional<Attempt> suspect = m_last;
    const int countBefore = m_count;
    work();
    if (suspect && m_count != countBefore)
        announce(*suspect);
}

} // namespace clgauge::harness

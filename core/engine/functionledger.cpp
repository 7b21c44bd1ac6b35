#include "core/engine/functionledger.h"

#include "core/model/notes/phrase.h"

namespace clgauge {
namespace {

// Finding one function that crashes the compiler takes about five runners. A hang takes the whole timeout each time.
constexpr int affordableCost = 128;
constexpr int costOfHang = 16;

} // namespace

void FunctionLedger::add(const QList<FunctionOutcome>& outcomes)
{
    m_outcomes << outcomes;
}

protocol::Measure FunctionLedger::continued(protocol::Measure request)
{
    m_suspects.clear();
    request.losses = m_losses;
    for (const FunctionOutcome& outcome : m_outcomes)
        request.settled << outcome.function;
    return request;
}

void FunctionLedger::note(const protocol::Progress& progress)
{
    if (progress.attempt || progress.outcome)
        m_suspects = progress.suspects;
    if (progress.outcome)
        m_outcomes << *progress.outcome;
    m_isComplete = m_isComplete || progress.isAllSettled;
}

bool FunctionLedger::goesOnAfter(const Reading& reading)
{
    m_cost += reading.status == Status::TimedOut ? costOfHang : 1;
    if (m_suspects.isEmpty() || !isFailure(reading.status) || m_cost > affordableCost)
        return false;
    // A driver's last words are the telling ones.
    m_losses.append({std::exchange(m_suspects, {}), reading.status, reading.note,
                     reading.log.right(FunctionOutcome::maxLogCharacters)});
    return true;
}

Reading FunctionLedger::concluded(const Reading& last) const
{
    if (m_outcomes.isEmpty())
        return last;
    // In whatever order they came, the same faults must give the same note.
    QList<FunctionOutcome> outcomes = m_outcomes;
    std::ranges::sort(outcomes, {}, &FunctionOutcome::function);
    Reading reading = Reading::of(outcomes);
    reading.conditions = last.conditions;
    if (!m_isComplete) {
        reading.status = last.status;
        reading.samples.clear();
        reading.note = SavedText::sentences({last.note, {Phrase::FunctionsLeftOut, m_outcomes.size()}, reading.note});
        reading.log = last.log;
        reading.attempt = last.attempt;
    }
    return reading;
}

} // namespace clgauge

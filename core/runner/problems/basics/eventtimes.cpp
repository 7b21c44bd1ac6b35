#include "core/runner/problems/basics/eventtimes.h"

#include "core/model/notes/phrase.h"
#include "core/model/reading.h"

namespace clgauge::problems {
namespace {

QString rawText(const EventTimes& times)
{
    return QStringLiteral("queued %1, start %2, end %3").arg(times.queued).arg(times.start).arg(times.end);
}

double medianDelaySeconds(const QList<EventTimes>& launches)
{
    QList<double> delays;
    for (const EventTimes& times : launches)
        delays << 1e-9 * static_cast<double>(times.start - times.queued);
    return medianOf(delays);
}

} // namespace

EventTimesJudge::EventTimesJudge(quint64 tickNanoseconds, std::chrono::nanoseconds timeSuspended)
    : m_tick(tickNanoseconds)
    , m_suspended(timeSuspended.count())
{
}

double EventTimesJudge::dispatchSeconds(QList<EventTimes> launches, double hostSeconds)
{
    joinClocks(launches, hostSeconds);
    const SavedText reason = objection(launches, hostSeconds);
    if (reason.isEmpty()) {
        launches.removeIf([this](const EventTimes& times) { return isMadeUp(times); });
        return medianDelaySeconds(launches);
    }

    QStringList log;
    for (const EventTimes& times : launches)
        log << rawText(times);
    throw harness::Failure(
        Status::Implausible,
        SavedText::sentences(
            {reason, SavedText(Phrase::EventTimes, launches.size(), QString::number(hostSeconds * 1e9, 'f', 0),
                               rawText(launches.first()), rawText(launches.last()))}),
        log.join(u'\n'));
}

// ROCm stamps the queueing by the monotonic clock, and the rest by one that goes on while the machine is suspended.
void EventTimesJudge::joinClocks(QList<EventTimes>& launches, double hostSeconds) const
{
    const auto isAhead = [this](const EventTimes& times) { return times.start >= times.queued + m_suspended; };
    if (1e-9 * static_cast<double>(m_suspended) < hostSeconds || !std::ranges::all_of(launches, isAhead))
        return;
    for (EventTimes& times : launches)
        times.queued += m_suspended;
}

// Where its clocks have drifted, Intel's driver dates the queueing two ticks before the start. Only a coarse timer's
// two ticks are time enough for a real dispatch.
bool EventTimesJudge::isMadeUp(const EventTimes& times) const
{
    constexpr quint64 coarseTick = 250;
    const quint64 delay = times.start - times.queued;
    return m_tick < coarseTick && delay > m_tick && delay < 3 * m_tick;
}

SavedText EventTimesJudge::objection(const QList<EventTimes>& launches, double hostSeconds)
{
    if (std::ranges::count(launches, quint64{0}, &EventTimes::end) > 0)
        return Phrase::EventsUnwritten;
    if (std::ranges::any_of(launches, [](const EventTimes& t) { return t.start < t.queued || t.end < t.start; }))
        return Phrase::EventsBackwards;
    if (launches.last().queued <= launches.first().queued || medianDelaySeconds(launches) <= 0)
        return Phrase::EventsStill;
    if (std::ranges::count_if(launches, [this](const EventTimes& times) { return !isMadeUp(times); })
        < launches.size() / 8)
        return Phrase::EventsMadeUp;

    double busySeconds = 0;
    for (const EventTimes& times : launches)
        busySeconds += 1e-9 * static_cast<double>(times.end - times.queued);
    const double spanSeconds = 1e-9 * static_cast<double>(launches.last().end - launches.first().queued);
    if (std::max(spanSeconds, busySeconds) > 1.25 * hostSeconds)
        return Phrase::EventsFast;

    // The host may have been kept waiting before the first launch or after the last, but not in every sample.
    m_slowInARow = spanSeconds < 0.5 * hostSeconds ? m_slowInARow + 1 : 0;
    return m_slowInARow >= 5 ? Phrase::EventsSlow : SavedText();
}

} // namespace clgauge::problems

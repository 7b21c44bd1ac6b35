#include "core/runner/harness/warmup.h"

namespace clgauge::harness {

bool hasSettled(const QList<double>& launchSeconds)
{
    constexpr qsizetype fewestWindows = 10;
    constexpr qsizetype steadyWindows = 4;
    constexpr qsizetype mostWindows = 60;
    const qsizetype count = launchSeconds.size();
    if (count < fewestWindows || count >= mostWindows)
        return count >= mostWindows;
    return std::ranges::min(launchSeconds.first(count - steadyWindows)) < 1.02 * std::ranges::min(launchSeconds);
}

WarmUp::WarmUp(Backend& backend, Tuner::Subject load)
    : m_backend(backend)
    , m_load(std::move(load))
{
}

void WarmUp::raiseClocks()
{
    constexpr double idleSeconds = 0.2;
    if (m_isGivenUp || (m_job && m_backend.sinceLastSample.seconds() < idleSeconds))
        return;
    const auto work = [this] { m_backend.announcer().runHelper([this] { loadUntilSettled(); }); };
    m_isGivenUp = m_backend.tryOptional(key, work).has_value();
}

void WarmUp::loadUntilSettled()
{
    if (!m_job)
        prepareLoad();
    // Reaching the rate that it had is enough. A card that has grown hot since may never do that.
    QList<double> times{launchSeconds(0)};
    while (times.last() > 1.05 * m_settledSeconds && !hasSettled(times))
        times << launchSeconds(warmUpWindowSeconds);
    m_settledSeconds = std::max(m_settledSeconds, std::ranges::min(times));
}

void WarmUp::prepareLoad()
{
    const auto shape =
        std::ranges::find_if(m_load.shapes, [&](const Shape& each) { return each.suits(m_backend.limits()); });
    if (shape == m_load.shapes.end())
        throw Failure(Status::Unsupported, Phrase::GroupsTooSmall);
    const Ladder ladder = m_load.ladder(*shape);
    for (qsizetype rung = 0; rung < ladder.rungs.size(); rung += 2) {
        m_job = m_load.prepare(*shape, ladder.rungs[rung]);
        if (launchSeconds(0) > 0.001)
            break;
    }
}

double WarmUp::launchSeconds(double window) const
{
    const SamplingPolicy policy{.maximumSamples = 1000, .seconds = window, .shunsLateness = true};
    return std::ranges::min(sample(m_backend, m_job.value(), 1, policy).seconds);
}

} // namespace clgauge::harness

#include "core/runner/harness/sampler.h"

#include "core/runner/harness/launchtimer.h"

#include <QScopeGuard>

#include <chrono>

namespace clgauge::harness {
namespace {

// Keeps a job's launches between a reset and a check.
class CheckedJob
{
public:
    CheckedJob(Backend& backend, const Job& job)
        : m_backend(backend)
        , m_job(job)
    {
    }

    // Kernels announce their first launch, and drivers compile in it.
    void prime()
    {
        makeRoomFor(1);
        m_job.launch();
        m_backend.finish();
        m_backend.throwIfCommandFailed();
    }

    Timing time(LaunchTimer& timer, int launches)
    {
        makeRoomFor(launches);
        Timing timing = launchInSilence(timer, launches);
        m_backend.throwIfCommandFailed();
        m_backend.announcer().signOfLife();
        const double lateShare = timing.lateShare();
        if (m_job.review) {
            // A wrong result explains an odd time, so it goes first.
            check();
            timing.seconds = m_job.review(timing.seconds);
        }
        return {timing.seconds / launches, lateShare * timing.seconds / launches};
    }

    void check()
    {
        if (m_unchecked > 0)
            m_job.check(std::exchange(m_unchecked, 0));
    }

private:
    void makeRoomFor(int launches)
    {
        if (m_unchecked + launches > m_job.launchesPerCheck)
            check();
        if (m_unchecked == 0) {
            m_job.reset();
            m_backend.finish();
        }
        m_unchecked += launches;
    }

    Timing launchInSilence(LaunchTimer& timer, int launches)
    {
        m_backend.announcer().setTiming(true);
        const auto speakAgain = qScopeGuard([this] { m_backend.announcer().setTiming(false); });
        return timer.time([&] {
            for (int i = 0; i < launches; ++i)
                m_job.launch();
        });
    }

    Backend& m_backend;
    const Job& m_job;
    int m_unchecked = 0;
};

Samples samplesOf(const QList<Timing>& timings)
{
    Samples samples;
    QList<double> unhindered;
    for (const Timing& timing : timings) {
        samples.seconds << timing.seconds;
        unhindered << timing.seconds - timing.lateSeconds;
    }
    samples.waitShare = timings.isEmpty() ? 0 : 1 - medianOf(unhindered) / medianOf(samples.seconds);
    return samples;
}

} // namespace

int SamplingPolicy::fewestSamples(double elapsedSeconds) const
{
    return elapsedSeconds < plentySeconds ? minimumSamples : std::min(minimumSamples, 3);
}

bool SamplingPolicy::wantsMore(qsizetype samples, double elapsedSeconds) const
{
    return samples < fewestSamples(elapsedSeconds) || (samples < maximumSamples && elapsedSeconds < seconds);
}

Samples sample(Backend& backend, const Job& job, int launchesPerSample, const SamplingPolicy& policy)
{
    const int launches = std::clamp(launchesPerSample, 1, job.launchesPerCheck);
    CheckedJob checked(backend, job);

    const Stopwatch warmUp;
    checked.prime();
    // A driver may start its threads only for its first launch.
    LaunchTimer timer(backend, policy.shunsLateness);
    while (warmUp.seconds() < policy.warmUpSeconds)
        checked.time(timer, launches);

    const qsizetype mostLate = 2 * policy.minimumSamples + 2;
    QList<Timing> timings;
    QList<Timing> late;
    const Stopwatch sampling;
    while (policy.wantsMore(timings.size(), sampling.seconds()) && late.size() < mostLate) {
        const Timing timing = checked.time(timer, launches);
        (policy.shunsLateness && timing.isLate() ? late : timings) << timing;
    }
    const qsizetype lacking = policy.fewestSamples(sampling.seconds()) - timings.size();
    checked.check();
    backend.sinceLastSample = {};
    std::ranges::sort(late, {}, &Timing::lateShare);
    return samplesOf(timings + late.first(std::max<qsizetype>(0, lacking)));
}

} // namespace clgauge::harness

#include "core/runner/harness/sampler.h"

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

    double time(int launches)
    {
        makeRoomFor(launches);
        const double seconds = launchInSilence(launches);
        m_backend.throwIfCommandFailed();
        m_backend.announcer().signOfLife();
        if (!m_job.review)
            return seconds / launches;
        // A wrong result explains an odd time, so it goes first.
        check();
        return m_job.review(seconds) / launches;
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

    double launchInSilence(int launches)
    {
        m_backend.announcer().setTiming(true);
        const auto speakAgain = qScopeGuard([this] { m_backend.announcer().setTiming(false); });
        const Stopwatch stopwatch;
        for (int i = 0; i < launches; ++i)
            m_job.launch();
        m_backend.finish();
        return std::max(stopwatch.seconds(), 1e-9);
    }

    Backend& m_backend;
    const Job& m_job;
    int m_unchecked = 0;
};

} // namespace

bool SamplingPolicy::wantsMore(qsizetype samples, double elapsedSeconds) const
{
    return samples < minimumSamples || (samples < maximumSamples && elapsedSeconds < seconds);
}

QList<double> sample(Backend& backend, const Job& job, int launchesPerSample, const SamplingPolicy& policy)
{
    const int launches = std::clamp(launchesPerSample, 1, job.launchesPerCheck);
    CheckedJob checked(backend, job);

    const Stopwatch warmUp;
    checked.prime();
    while (warmUp.seconds() < policy.warmUpSeconds)
        checked.time(launches);

    QList<double> samples;
    const Stopwatch sampling;
    while (policy.wantsMore(samples.size(), sampling.seconds()))
        samples << checked.time(launches);
    checked.check();
    backend.sinceLastSample = {};
    return samples;
}

} // namespace clgauge::harness

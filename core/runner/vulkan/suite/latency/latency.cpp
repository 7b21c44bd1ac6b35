#include "core/runner/problems/basics/eventtimes.h"
#include "core/runner/vulkan/suite/suite.h"

namespace clgauge::vulkan {
namespace {

constexpr int trips = 64;

// Launches a shader of one invocation and waits for it, again and again.
class RoundTrip : public Benchmark
{
public:
    using Benchmark::Benchmark;

    double work(const Shape&, Amount) const override { return trips; }

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        return tripsOf(session, [](const Kernel& kernel, int) { kernel.runAndWait(); });
    }

protected:
    static Job tripsOf(Session& session, const std::function<void(const Kernel&, int trip)>& run)
    {
        const Buffer counter = session.buffer(4);
        const Kernel kernel = session.kernel(session.build("latency.comp"), 1, counter);
        return {.reset = [=, &session] { session.write(counter, std::vector<quint32>{0}); },
                .launch =
                    [=] {
                        for (int trip = 0; trip < trips; ++trip)
                            run(kernel, trip);
                    },
                .check =
                    [=, &session](int) {
                        expectEach("launches counted", session.read<quint32>(counter, 1), [](qint64) { return trips; });
                    }};
    }
};

// The device's clock, read by the host before each submission, and by the device before and after the dispatch.
class Timestamps
{
public:
    explicit Timestamps(const Session& session)
        : m_session(session)
        , m_pool(device().createQueryPoolUnique({.queryType = vk::QueryType::eTimestamp, .queryCount = 2 * trips}))
    {
    }

    void reset() const { m_session.queue().next().resetQueryPool(*m_pool, 0, 2 * trips); }

    void runBetween(const Kernel& kernel, int trip)
    {
        const vk::CommandBuffer commands = m_session.queue().next();
        commands.writeTimestamp(vk::PipelineStageFlagBits::eTopOfPipe, *m_pool, 2 * trip);
        kernel.enqueue();
        m_session.queue().next().writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *m_pool, 2 * trip + 1);
        // The device's is the default time domain.
        m_submitted.at(trip) = device().getCalibratedTimestampEXT(vk::CalibratedTimestampInfoEXT{}).first;
        m_session.finish();
    }

    QList<EventTimes> times() const
    {
        // One that is not ready stays 0.
        const std::vector<quint64> stamps =
            device()
                .getQueryPoolResults<quint64>(*m_pool, 0, 2 * trips, 16 * trips, 8, vk::QueryResultFlagBits::e64)
                .value;
        const DeviceInfo& info = m_session.facts().info;
        const quint64 mask =
            ~quint64{0} >> (64 - info.queueFamilies[m_session.device().compute.family].timestampValidBits);
        const auto nanoseconds = [&](quint64 ticks) {
            return static_cast<quint64>(static_cast<long double>(ticks & mask)
                                        * info.properties.limits.timestampPeriod);
        };
        QList<EventTimes> all;
        for (int trip = 0; trip < trips; ++trip)
            all.append(
                {nanoseconds(m_submitted.at(trip)), nanoseconds(stamps[2 * trip]), nanoseconds(stamps[2 * trip + 1])});
        return all;
    }

private:
    vk::Device device() const { return *m_session.device().handle; }

    const Session& m_session;
    vk::UniqueQueryPool m_pool;
    std::array<quint64, trips> m_submitted{};
};

class Dispatch : public RoundTrip
{
public:
    using RoundTrip::RoundTrip;

    Support support(const DeviceFacts& facts) const override
    {
        return Support::ofFeature(SavedText(VK_EXT_CALIBRATED_TIMESTAMPS_EXTENSION_NAME),
                                  facts.info.has(VK_EXT_CALIBRATED_TIMESTAMPS_EXTENSION_NAME)
                                      && facts.info.properties.limits.timestampComputeAndGraphics);
    }

    Job prepare(Session& session, const Shape& shape, Amount amount) const override
    {
        if (Transcript* transcript = session.transcript()) {
            transcript->timeDispatches();
            return RoundTrip::prepare(session, shape, amount);
        }
        const auto stamps = std::make_shared<Timestamps>(session);
        Job job = tripsOf(session, std::bind_front(&Timestamps::runBetween, stamps));
        job.reset = [=, resetCounter = job.reset] {
            stamps->reset();
            resetCounter();
        };
        job.review = [=, judge = EventTimesJudge(0, {})](double hostSeconds) mutable {
            return trips * judge.dispatchSeconds(stamps->times(), hostSeconds);
        };
        return job;
    }
};

} // namespace

void addLaunchLatencies(Suite& suite)
{
    suite.add<Dispatch>("latency.dispatch");
    suite.add<RoundTrip>("latency.roundtrip");
}

} // namespace clgauge::vulkan

#include "core/platform/machine.h"
#include "core/runner/opencl/runtime/errors.h"
#include "core/runner/opencl/suite/shared/checks.h"
#include "core/runner/problems/basics/eventtimes.h"

namespace clgauge::opencl {
namespace {

EventTimes timesOf(const cl::Event& event)
{
    const auto query = [&](cl_profiling_info what) {
        cl_ulong time = 0;
        clGetEventProfilingInfo(event(), what, sizeof time, &time, nullptr);
        return time;
    };
    return {query(CL_PROFILING_COMMAND_QUEUED), query(CL_PROFILING_COMMAND_START), query(CL_PROFILING_COMMAND_END)};
}

// Launches a kernel of one work-item and waits for it, again and again.
class LaunchLatency : public Benchmark
{
public:
    using Benchmark::Benchmark;

    double work(const Shape&, Amount) const override { return trips; }

protected:
    static constexpr int trips = 64;

    using Events = std::shared_ptr<std::vector<cl::Event>>;

    static Job tripsOn(Session& session, const cl::CommandQueue& queue, const Events& events)
    {
        const cl::Buffer counter = session.buffer(sizeof(cl_uint));
        const Kernel kernel = session.kernel(session.build("latency.cl"), "count", {{1}, {1}}, counter);
        return {.reset =
                    [=, &session] {
                        session.write(counter, std::vector<cl_uint>{0});
                        events->assign(trips, {});
                    },
                .launch =
                    [=] {
                        for (cl::Event& event : *events)
                            event = kernel.runAndWait(queue);
                    },
                .check =
                    [=, &session](int) {
                        expectEach("launches counted", session.read<cl_uint>(counter, 1), [](qint64) { return trips; });
                    }};
    }
};

class Dispatch : public LaunchLatency
{
public:
    using LaunchLatency::LaunchLatency;

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        const auto events = std::make_shared<std::vector<cl::Event>>();
        Job job = tripsOn(session, profilingQueue(session), events);
        EventTimesJudge judge(session.device().getInfo<CL_DEVICE_PROFILING_TIMER_RESOLUTION>(),
                              platform::timeSuspended());
        job.review = [events, judge](double hostSeconds) mutable {
            QList<EventTimes> times;
            for (const cl::Event& event : *events)
                times << timesOf(event);
            return trips * judge.dispatchSeconds(times, hostSeconds);
        };
        return job;
    }

private:
    static cl::CommandQueue profilingQueue(const Session& session)
    {
        try {
            return cl::CommandQueue(session.context(), session.device(), CL_QUEUE_PROFILING_ENABLE);
        } catch (const cl::Error& error) {
            if (error.err() != CL_INVALID_QUEUE_PROPERTIES && error.err() != CL_INVALID_VALUE)
                throw;
            throw Failure(Status::Unsupported, SavedText(Phrase::NoProfilingQueue, describe(error)));
        }
    }
};

class RoundTrip : public LaunchLatency
{
public:
    using LaunchLatency::LaunchLatency;

    Job prepare(Session& session, const Shape&, Amount) const override
    {
        return tripsOn(session, session.queue(), std::make_shared<std::vector<cl::Event>>());
    }
};

} // namespace

void addLaunchLatencies(Suite& suite)
{
    suite.add<Dispatch>("latency.dispatch");
    suite.add<RoundTrip>("latency.roundtrip");
}

} // namespace clgauge::opencl

#pragma once

#include "core/runner/problems/stability/computeload.h"
#include "core/runner/problems/stability/memoryload.h"

#include <thread>

namespace clgauge::problems {

// Takes one step of a load that stays in its session from request to request.
template<typename Session, typename Load>
class StressTest : public harness::Test<Session>
{
public:
    using harness::Test<Session>::Test;

    void run(Session& session, const protocol::Measure& request, protocol::Measured& measured) const override
    {
        const protocol::Stress stress = request.stress.value_or(protocol::Stress{});
        protocol::Stressed& step = measured.stressed.emplace();
        std::shared_ptr<Load> load = session.template cached<std::shared_ptr<Load>>();
        if (load) {
            if (stress.beginsPhase)
                load->beginPhase(step);
            takeStep(*load, stress, step);
        } else {
            load = std::make_shared<Load>(session, stress, step);
            session.template cached<std::shared_ptr<Load>>() = load;
        }
        load->describe(step);
        if constexpr (requires { load->tuning(); })
            measured.tuning = load->tuning();
    }

private:
    static void takeStep(Load& load, const protocol::Stress& stress, protocol::Stressed& step)
    {
        using Seconds = std::chrono::duration<double>;
        constexpr qsizetype mostFaults = 10;
        std::this_thread::sleep_for(Seconds(stress.restSeconds));
        step.work = 0;
        const harness::Stopwatch all;
        do {
            const harness::Stopwatch burst;
            load.work(step);
            std::this_thread::sleep_for(Seconds(burst.seconds() * (1 / stress.duty - 1)));
        } while (all.seconds() < stress.seconds && step.faults.size() < mostFaults);
        step.seconds = all.seconds();
    }
};

template<typename Binding>
void addStressTestsOf(harness::Suite<typename Binding::Session>& suite)
{
    using Session = typename Binding::Session;
    const Catalog& rows = Catalog::ofStability();
    suite.template addAs<StressTest<Session, MemoryLoad<Binding>>>(stability::memoryId,
                                                                   *rows.find(stability::memoryId));
    suite.template addAs<StressTest<Session, ComputeLoad<Session>>>(stability::computeId,
                                                                    *rows.find(stability::computeId));
}

} // namespace clgauge::problems

#pragma once

#include "core/engine/runsupervisor.h"
#include "core/engine/stresstally.h"

#include <QElapsedTimer>

namespace clgauge {

// Carries out a stability run, in cycles of three phases: memory, arithmetic, and a load that changes. After the first
// cycles, which warm the card, each gives a pass. Its calls block.
class Endurance
{
public:
    struct Listeners {
        std::function<void()> save;
        std::function<void()> report;
    };

    Endurance(RunSupervisor& supervisor, std::stop_token stop, Listeners listeners);

    // Leaves the run in its final state.
    void carryOut();

private:
    void begin(StressPhase phase);
    void hold(StressPhase phase, double seconds);
    void change(double seconds);
    // Empty if the test has ended.
    std::optional<Take> step(const QString& testId, protocol::Stress stress);
    void noteStep(const QString& testId, const protocol::Stressed& stressed, const Conditions& conditions);
    void takeSamples();
    void closePass();
    Reading readingOf(const QString& testId);
    bool goesOn() const;

    RunSupervisor& m_supervisor;
    Run& m_run;
    StabilityRecord& m_record;
    std::stop_token m_stop;
    Listeners m_listeners;
    QElapsedTimer m_clock;
    bool m_hasEnded = false;
    double m_secondsIntoRun = 0;

    QMap<QString, StressTally> m_tallies; // Of the pass under way, by test.
    QMap<QString, QList<StabilityFault>> m_faults; // Likewise.
    std::optional<CardCounters> m_firstCounters;
    qsizetype m_keptSamples = 0;
    QList<SensorSample> m_unkept;
    QList<SensorSample> m_stretch; // Since the phase began.
};

} // namespace clgauge

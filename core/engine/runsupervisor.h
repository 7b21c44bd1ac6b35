#pragma once

#include "core/engine/coderecorder.h"
#include "core/engine/headstart.h"
#include "core/engine/plan.h"
#include "core/engine/programs/programsupervisor.h"
#include "core/engine/taker.h"
#include "core/store/codestore.h"

#include <QDateTime>
#include <QSet>

#include <map>

namespace clgauge {

// Adds one run's readings to it, and ends it if going on is of no use. Its calls block.
class RunSupervisor
{
public:
    RunSupervisor(const PlannedRun& planned, const Plan& plan, CodeStore code, const std::stop_token& stop);
    ~RunSupervisor() = default;
    Q_DISABLE_COPY_MOVE(RunSupervisor)

    Run& run() { return m_run; }
    const Run& run() const { return m_run; }

    // See headstart.h. A run that has died goes on test by test, so that a second death names its test.
    bool needsHeadStart() { return !m_isResumed && clgauge::needsHeadStart(m_run, m_runner); }
    void takeHeadStart() { m_checkedAhead = clgauge::takeHeadStart(m_run, m_runner); }
    // Adds a reading to the run, unless stopped. Starts a runner if there is none.
    void measure(const QString& testId, int pass);

    // Takes the test's last reading again. The less disturbed take counts, and holds the other.
    void retake(const QString& testId);

    // One step of a stability test. It adds no reading. Empty if it was stopped, or the run has ended.
    std::optional<Take> stress(const QString& testId, const protocol::Stress& step);

    // At the end of a pass.
    void recordPostponedCode() { m_recorder.recordPostponed(m_run); }
    // The next test gets a fresh one.
    void dismissRunner() { m_runner.dismiss(); }

private:
    void measureProgram(TestResult& time, int pass);
    // Empty if it was stopped, or the run has ended.
    std::optional<Take> take(TestResult& result, int pass, const std::optional<protocol::Stress>& step = {});
    DeviceRunner::SensorListeners sensorListeners();
    bool wasDriverReplaced(const Take& take) const;
    bool hasLibraryChanged() const;
    void considerGivingUp(const QString& testId, const Take& take);
    double secondsIntoRun() const;

    Run m_run;
    DeviceRunner m_runner;
    Taker m_taker;
    CodeStore m_code;
    CodeRecorder m_recorder;
    bool m_isResumed;
    OutcomesByTest m_checkedAhead;
    std::map<QString, ProgramSupervisor> m_programs; // By name.

    QDateTime m_libraryChanged;
    QSet<QString> m_familiesLostInARow;
    int m_failedOpensInARow = 0;
};

} // namespace clgauge

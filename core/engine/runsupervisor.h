#pragma once

#include "core/drivers/driverisolation.h"
#include "core/engine/functionledger.h"
#include "core/engine/plan.h"
#include "core/store/codestore.h"

#include <QSet>

namespace clgauge {

// Gets one run's readings out of runners, and turns whatever becomes of a runner into a reading. Its calls block.
class RunSupervisor
{
public:
    RunSupervisor(PlannedRun planned, const Plan& plan, CodeStore code, std::stop_token stop);

    Run& run() { return m_planned.run; }
    const Run& run() const { return m_planned.run; }

    // Adds a reading to the run, unless stopped. Starts a runner if there is none.
    void measure(const QString& testId, int pass);
    // The next test gets a fresh one.
    void dismissRunner();

private:
    using Outcome = std::variant<protocol::Measured, protocol::Inspected, protocol::Opened, protocol::Refused, Ending>;

    QList<FunctionOutcome> takeCheckedAhead(const QString& testId);
    Outcome open();
    Outcome awaitOutcome();
    void note(const protocol::Progress& progress);
    // After a pause of the machine, or optional work that ended the runner.
    bool isWorthRepeating();
    void inspect(TestResult& result, const Tuning& tuning);
    Reading readingOf(const Outcome& outcome, bool isOpen) const;
    void considerGivingUp(const QString& testId, const Reading& reading, bool wasOpen);
    double secondsIntoRun() const;

    PlannedRun m_planned;
    std::chrono::milliseconds m_timeout;
    bool m_sensors;
    CodeStore m_code;
    bool m_asksDriverForCode = true;
    std::stop_token m_stop;
    std::optional<DriverIsolation> m_isolation;
    std::optional<RunnerProcess> m_runner;
    std::optional<Attempt> m_attempt;
    std::optional<Tuning> m_tuning;
    SavedText m_unadvertised;
    QString m_optionalKey;
    QStringList m_avoidedKeys;
    std::chrono::milliseconds m_pause{}; // Within the present test.
    int m_repeatsAfterPauses = 0;
    QString m_lastSource;
    FunctionLedger m_ledger;
    std::optional<QMap<QString, QList<FunctionOutcome>>> m_checkedAhead;
    QSet<QString> m_familiesLostInARow;
    int m_failedOpensInARow = 0;
};

} // namespace clgauge

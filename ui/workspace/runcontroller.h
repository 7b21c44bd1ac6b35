#pragma once

#include "core/engine/measurement.h"
#include "core/platform/desktop/sleepinhibitor.h"
#include "ui/workspace/workspace.h"

#include <QTimer>

namespace clgauge {

// Starts measurements for the window, and decides what to show when they end. What cannot start throws an Error.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(Workspace& workspace);

    bool isRunning() const { return m_measurement.isRunning(); }
    void run(const QList<Device>& devices, const QStringList& testIds, int passes);
    void testStability(const Device& device, double seconds) { start({{plannedStability(device, seconds)}}); }
    // Of the run under way, or else of the last.
    bool isOfStability() const { return m_isOfStability; }
    // The tests of an earlier run, under another driver.
    void repeat(const RunId& runId, const Device& device);
    // A Thorough run of these tests under each of these runs' drivers that is still here.
    void retest(const RunIds& runIds, const QStringList& testIds);
    void resume(const RunId& runId, FatalTest fatalTest);
    // The programs for which the run has not begun yet, and what the user has said to that.
    const std::optional<Obstruction>& obstruction() const { return m_obstruction; }
    bool isWaitingForRoom() const { return m_isWaitingForRoom; }
    void waitForRoom();
    void measureAnyway() { m_measurement.setPatience(Patience::None); }

    // The last run, if it ended because its driver was replaced.
    const std::optional<RunHeader>& overtakenRun() const { return m_overtaken; }

    void stop() { m_measurement.stop(); }
    void stopAndWait() { m_measurement.stopAndWait(); }

    // Why the runs that are being measured cannot be saved just now; empty if they can.
    QString saveError() const { return m_saveError; }
    // Why each run that exists only in memory could not be saved.
    const QMap<RunId, QString>& unsavedRuns() const { return m_unsaved; }
    void saveAgain(const RunId& runId);
    void noteSavedElsewhere(const RunId& runId);

signals:
    void stateChanged();
    void noticesChanged();
    // At most twice a second, since drawing the window may load the very GPU that is measured.
    void progressed(const clgauge::MeasurementProgress& progress);
    // The new runs, and what to compare: empty if the user stopped.
    void finished(const RunIds& newRunIds, const RunIds& comparedRunIds);

private:
    void start(const Plan& plan, const RunIds& comparedWith = {});
    void conclude(const QList<RunSnapshot>& snapshots);
    RunIds comparisonFor(const RunIds& newRunIds) const;

    Workspace& m_workspace;
    Measurement m_measurement;
    std::optional<SleepInhibitor> m_inhibitor;
    QTimer m_pace;
    std::optional<MeasurementProgress> m_unshown;
    RunIds m_comparedWith;
    QMap<RunId, QString> m_unsaved;
    QString m_saveError;
    std::optional<Obstruction> m_obstruction;
    bool m_isWaitingForRoom = false;
    bool m_isOfStability = false;
    std::optional<RunHeader> m_overtaken;
};

} // namespace clgauge
